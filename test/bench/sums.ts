// Rows that are weighted sums of measured rows, round by round.
import { BACKENDS } from '../../packages/js/src/runtime/names.ts';

const cycleOf = (steps) => (name) => [
  `${name} cycle, C`,
  Object.fromEntries(steps.map((step) => [`${name} ${step}, C`, 1])),
];

export const CYCLES = Object.fromEntries([
  ...['ml_kem768', 'nttru768', 'nttru768_ext'].map(
    cycleOf(['keygen', 'encapsulate', 'decapsulate']),
  ),
  ...['ln16', 'newhope1024'].map(cycleOf(['offer', 'accept', 'finish'])),
]);

/** For each kind of hashing, its row and how many permutations or blocks one run of that has. */
export const HASH_ROWS = {
  parallel: ['64 Keccak permutations in full vectors, C', 64],
  serial: ['8 Keccak permutations of one sponge, C', 8],
  chacha: ['64 ChaCha20 blocks, C', 64],
  sha512: ['5 SHA-512 blocks, C', 5],
  aes: ['256 AES blocks, C', 256],
};

/** The fewest that a cycle needs. NewHope's permutations each wait for the one before. */
export const HASH_COUNTS = {
  ml_kem512: { parallel: 85 },
  ml_kem768: { parallel: 140 },
  ml_kem1024: { parallel: 221 },
  ml_kem768_x25519: { parallel: 142 },
  nttru768: { sha512: 4, aes: 120 },
  nttru768_ext: { sha512: 10, aes: 144 },
  newhope1024: { serial: 29, chacha: 321 },
  ln16: { serial: 36, chacha: 241 },
  newhope_q2047: { serial: 29, chacha: 61 },
  newhope_q8191: { serial: 29, chacha: 241 },
};

export const FLOORS = Object.fromEntries(
  Object.entries(HASH_COUNTS).map(([name, counts]) => [
    `${name} floor`,
    Object.fromEntries(
      Object.entries(counts).map(([kind, count]) => [
        HASH_ROWS[kind][0],
        count / HASH_ROWS[kind][1],
      ]),
    ),
  ]),
);

export function addSums(samples, sums) {
  for (const [row, weights] of Object.entries(sums)) {
    for (const backend of BACKENDS) {
      const columns = Object.entries(weights).map(([part, weight]) =>
        samples[`${part} @ ${backend}`]?.map((time) => weight * time),
      );
      if (columns.includes(undefined)) continue;
      samples[`${row} @ ${backend}`] = columns.reduce((a, b) => a.map((time, i) => time + b[i]));
    }
  }
  return samples;
}
