// Written by `npm run generate`. Do not edit.
// Vite warns about a dynamic import of what the page also imports statically, so this stands between.
export { slh_dsa_sha2_128s, slh_dsa_sha2_128f } from '../schemes/signature/slh-sha256.js';
