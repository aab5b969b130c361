export * from '../research/newhope.js';
