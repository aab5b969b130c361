export * from '../schemes/signature/ml-dsa.js';
