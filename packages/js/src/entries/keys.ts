export * from '../formats/keys.js';
