export * from '../adapters/seal/seal.js';
