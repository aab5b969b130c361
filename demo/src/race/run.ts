/** Runs a heat, for the page's worker, the local server and the recording. */
import { withBackend } from 'nttkit/backends';
import type { BackendName } from 'nttkit/backends';
import { ml_dsa44, ml_dsa65, ml_dsa87 } from 'nttkit/ml-dsa';
import { createRing } from 'nttkit/ring';
import type { RingAlgorithm } from 'nttkit/ring';
import {
  asyncCycleCase,
  cycleCase,
  productCase,
  signingCycleCase,
} from '../../../packages/timing/cases.ts';
import type { PlainKem, PlainSigner } from '../../../packages/timing/cases.ts';
import { measure } from '../../../packages/timing/harness.ts';
import type { Case, Schedule } from '../../../packages/timing/harness.ts';
import { SCHEMES } from '../../../packages/timing/generated/schemes.ts';
import { webCryptoKem } from '../../../packages/timing/web-crypto.ts';
import { GROUPS, OWN_HEAT, OWN_RING, RING, SCHEDULE, timingsOf } from './heats.ts';
import type { Peer, Timing } from './heats.ts';

async function ourCase(heat: string, backend: BackendName): Promise<Case> {
  const scheme = SCHEMES.find(({ name }) => name === heat);
  if (scheme) return cycleCase(backend, await withBackend(scheme, backend));
  const signer = [ml_dsa44, ml_dsa65, ml_dsa87].find(({ name }) => name === heat);
  if (signer) return signingCycleCase(backend, await withBackend(signer, backend));
  if (heat === OWN_HEAT) {
    const judge = createRing({ ...OWN_RING, algorithm: 'karatsuba' });
    return productCase(backend, await withBackend(createRing(OWN_RING), backend), judge);
  }
  const ring = createRing({ ...RING, algorithm: heat as RingAlgorithm });
  const judge = createRing({ ...RING, algorithm: heat === 'ntt' ? 'nussbaumer' : 'ntt' });
  return productCase(backend, await withBackend(ring, backend), judge);
}

/** noble has our names for the standards. It is fetched only when a heat needs it. */
async function nobleCase(heat: string): Promise<Case | undefined> {
  const named = <T>(module: object): T => Reflect.get(module, heat);
  if (heat in GROUPS.kems.heats)
    return cycleCase('noble', named<PlainKem>(await import('@noble/post-quantum/ml-kem.js')));
  if (heat in GROUPS.hybrids.heats)
    return cycleCase('noble', named<PlainKem>(await import('@noble/post-quantum/hybrid.js')));
  if (!(heat in GROUPS.signatures.heats)) return undefined;
  return signingCycleCase(
    'noble',
    named<PlainSigner>(await import('@noble/post-quantum/ml-dsa.js')),
  );
}

const IN_WEB_CRYPTO: Record<string, string> = {
  ...GROUPS.kems.heats,
  ml_kem768_x25519: 'MLKEM768-X25519',
};

async function builtInCase(heat: string): Promise<Case | undefined> {
  const name = IN_WEB_CRYPTO[heat];
  const kem = name === undefined ? undefined : await webCryptoKem(name, true);
  return kem && asyncCycleCase('WebCrypto', kem);
}

export async function runHeat(
  heat: string,
  backends: readonly BackendName[],
  peers: readonly Peer[] = [],
  schedule: Schedule = SCHEDULE,
): Promise<Timing[]> {
  const cases = await Promise.all([
    ...backends.map((backend) => ourCase(heat, backend)),
    ...peers.map((peer) => (peer === 'noble' ? nobleCase(heat) : builtInCase(heat))),
  ]);
  const samples = await measure(
    cases.filter((each) => each !== undefined),
    schedule,
  );
  return timingsOf(heat, samples);
}
