export * from '../adapters/age/age.js';
