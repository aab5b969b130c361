export * from '../research/ring-lwe.js';
