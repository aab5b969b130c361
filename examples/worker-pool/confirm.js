import { createHmac } from 'node:crypto';

/** Shows that one has the shared secret, without giving it away. */
export const confirmation = (sharedSecret) =>
  createHmac('sha256', sharedSecret).update('nttkit worker-pool example').digest('hex');
