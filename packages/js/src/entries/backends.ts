export * from '../schemes/backends.js';
