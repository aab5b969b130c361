export * from '../ring/ring.js';
