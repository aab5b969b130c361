// Vite warns about a dynamic import of what the page also imports statically, so this stands between.
export { ml_kem1024, ml_kem512, ml_kem768 } from '../ml-kem.js';
