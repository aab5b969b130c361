/** Signs away from the page's thread. */
import { signMany } from './signing.ts';
import type { Order, Signed } from './signing.ts';

const reply: (message: Signed) => void = postMessage;

addEventListener('message', ({ data }: MessageEvent<Order>) => reply(signMany(data)));
