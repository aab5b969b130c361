// Written by `npm run generate`. Do not edit.
// Vite warns about a dynamic import of what the page also imports statically, so this stands between.
export { ml_kem512, ml_kem768, ml_kem1024 } from '../schemes/kem/ml-kem.js';
