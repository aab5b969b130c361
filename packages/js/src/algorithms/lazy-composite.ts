// Written by `npm run generate`. Do not edit.
// Vite warns about a dynamic import of what the page also imports statically, so this stands between.
export { ml_dsa44_ed25519, ml_dsa44_p256, ml_dsa65_ed25519, ml_dsa65_p256, ml_dsa65_p384, ml_dsa87_p384 } from '../adapters/composite/composite.js';
