import { BATCH } from '../../tools/records/describe.ts';
import { STATUSES } from '../../tools/records/families.ts';
import * as p256 from '../generated/p256_probe.ts';
import * as p384 from '../generated/p384_probe.ts';
import * as x25519 from '../generated/x_wing_probe.ts';
import { hex } from '../support/data.ts';
import { loadProbe } from '../support/probe.ts';

const PROBES = { x25519: ['x_wing', x25519], p256: ['p256', p256], p384: ['p384', p384] };

export function curveProbe(curve, backend) {
  const probe = loadProbe(...PROBES[curve], backend);

  /** For each private key and peer: the secret and our own point, in hex. It throws a status's name. */
  function exchange(jobs) {
    const sizes = jobs[0].map(({ length }) => length);
    const inputs = sizes.map((_, k) => Buffer.concat(jobs.map((job) => job[k])));
    let outputs;
    try {
      outputs = probe[`${curve}_exchange`](jobs.length, ...inputs);
    } catch (cause) {
      throw new Error(STATUSES[/\d+/.exec(cause.message)], { cause });
    }
    const part = (k, i) => hex(outputs[k].subarray(sizes[k] * i, sizes[k] * (i + 1)));
    return jobs.map((_, i) => ({ secret: part(0, i), point: part(1, i) }));
  }

  /** The same, in calls of 1, 2, … BATCH jobs, which fill the lanes in every way. */
  function inBatches(jobs, size = 1) {
    if (jobs.length === 0) return [];
    return [...exchange(jobs.slice(0, size)), ...inBatches(jobs.slice(size), (size % BATCH) + 1)];
  }
  return { field: probe[`${curve}_field`], exchange, inBatches };
}
