export * from '../adapters/hpke.js';
