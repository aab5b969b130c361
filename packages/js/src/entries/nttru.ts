export * from '../research/nttru.js';
