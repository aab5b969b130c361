export * from '../schemes/exchange/tls.js';
