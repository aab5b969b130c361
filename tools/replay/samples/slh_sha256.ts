export { calls } from './slh_shake.ts';
