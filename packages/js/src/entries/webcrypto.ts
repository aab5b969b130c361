export * from '../adapters/webcrypto/webcrypto.js';
