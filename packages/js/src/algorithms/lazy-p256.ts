// Written by `npm run generate`. Do not edit.
// Vite warns about a dynamic import of what the page also imports statically, so this stands between.
export { ml_kem768_p256 } from '../schemes/kem/p256.js';
