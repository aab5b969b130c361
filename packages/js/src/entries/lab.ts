export * from '../research/lab/lab.js';
