export * from '../schemes/kem/ml-kem.js';
