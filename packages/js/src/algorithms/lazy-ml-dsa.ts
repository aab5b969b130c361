// Written by `npm run generate`. Do not edit.
// Vite warns about a dynamic import of what the page also imports statically, so this stands between.
export { ml_dsa44, ml_dsa65, ml_dsa87 } from '../schemes/signature/ml-dsa.js';
