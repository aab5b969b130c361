export * from '../adapters/composite/composite.js';
