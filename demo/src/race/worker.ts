/** Runs one heat for each message, away from the page's thread. */
import { ml_kem768_x25519 } from '@noble/post-quantum/hybrid.js';
import { ml_kem1024, ml_kem512, ml_kem768 } from '@noble/post-quantum/ml-kem.js';
import { availableBackends } from 'nttkit/backends';
import { asyncCycleCase, cycleCase } from '../../../packages/timing/cases.ts';
import type { PlainKem } from '../../../packages/timing/cases.ts';
import type { Case } from '../../../packages/timing/harness.ts';
import { webCryptoKem } from '../../../packages/timing/web-crypto.ts';
import { messageOf } from '../numbers.ts';
import { runHeat } from './heats.ts';
import type { Timing } from './heats.ts';

export type Reply = { timings: Timing[] } | { problem: string };

const PEERS: Record<string, [noble: PlainKem, webCrypto: string]> = {
  ml_kem512: [ml_kem512, 'ML-KEM-512'],
  ml_kem768: [ml_kem768, 'ML-KEM-768'],
  ml_kem1024: [ml_kem1024, 'ML-KEM-1024'],
  ml_kem768_x25519: [ml_kem768_x25519, 'MLKEM768-X25519'],
};

async function peersOf(heat: string): Promise<Case[]> {
  const peer = PEERS[heat];
  if (peer === undefined) return [];
  const builtIn = await webCryptoKem(peer[1], true);
  return [cycleCase('noble', peer[0]), ...(builtIn ? [asyncCycleCase('WebCrypto', builtIn)] : [])];
}

const reply: (message: Reply) => void = postMessage;

addEventListener('message', async ({ data: heat }: MessageEvent<string>) => {
  try {
    reply({ timings: await runHeat(heat, await availableBackends(), await peersOf(heat)) });
  } catch (error) {
    reply({ problem: messageOf(error) });
  }
});
