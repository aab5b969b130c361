// The ratios that each part reports, given the ids that it measured. An id is "row @ column".
import { availableParallelism } from 'node:os';
import { BACKENDS } from '../../packages/js/src/runtime/names.ts';

export const X25519 = 'X25519 in node:crypto';
export const NATIVE_PEER = 'AWS-LC or tfhe-ntt';

const cores = availableParallelism();
const powersOfTwo = [1, 2, 4, 8, 16, 32, 64].filter((count) => count < cores);
export const THREAD_COUNTS = [...powersOfTwo, cores, 2 * cores];

/** A ratio for each id whose row matches, on each of our backends. */
const forRows = (pattern, ratioOf) => (ids) =>
  ids
    .map((id) => [id, ...id.split(' @ ')])
    .filter(([, row, column]) => pattern.test(row) && BACKENDS.includes(column))
    .map(([id, row, backend]) => ratioOf(id, row, backend));

/** In a race the row is the contender, and the column is the work. */
const overOurWasm = (ids) =>
  ids.map((id) => ({
    label: id.replace(' @ ', ', time over simd128 @ '),
    numerator: id,
    denominator: id.replace(/.* @/, 'simd128 @'),
  }));

export const RATIOS = {
  api: forRows(/ cycle$/, (id, row, backend) => ({
    label: `${row}, time over X25519 @ ${backend}`,
    numerator: id,
    denominator: X25519,
  })),
  batch: forRows(/, batched$/, (id, row, backend) => ({
    label: `${row}, speed-up @ ${backend}`,
    numerator: id.replace('batched', 'singly'),
    denominator: id,
  })),
  workers: forRows(/threads: (?!1$)/, (id, row, backend) => ({
    label: `${row}, speed-up @ ${backend}`,
    numerator: id.replace(/threads: \d+/, 'threads: 1'),
    denominator: id,
  })),
  native: forRows(/./, (id, row, backend) => ({
    label: `${row}, time over the peer's @ ${backend}`,
    numerator: id,
    denominator: `${row} @ ${NATIVE_PEER}`,
  })),
  jobs: (ids) =>
    ids
      .map((id) => [id, ...id.split(' @ ')])
      .filter(([, , column]) => column === 'nttkit' || BACKENDS.includes(column))
      .flatMap(([id, row, column]) =>
        ['its decapsulate', 'hpke', 'the runtime', 'noble'].map((yardstick) => ({
          label: `${row}, time over ${yardstick} @ ${column}`,
          numerator: id,
          denominator: `${row} @ ${yardstick}`,
        })),
      ),
  jitless: forRows(/./, (id, row) => ({
    label: `${row}, time over noble @ js`,
    numerator: id,
    denominator: `${row} @ noble`,
  })),
  node: overOurWasm,
  node26: overOurWasm,
  chromium: overOurWasm,
  firefox: overOurWasm,
};
