/** SLH-DSA. Each pair of hash functions is a family, so that a page carries only its own. */
import { familyOf } from './algorithm.ts';
import type { Algorithm, SchemeFamily } from './algorithm.ts';
import { open, secret, upTo } from './describe.ts';
import type { Family, Fields, Operation } from './describe.ts';
import { withCompare } from './key-handling.ts';

type ParameterSet = [n: number, d: number, hPrime: number, a: number, k: number];

/** FIPS 205, table 2, in the order of their OIDs. */
const SETS: Record<string, ParameterSet> = {
  '128s': [16, 7, 9, 12, 14],
  '128f': [16, 22, 3, 6, 33],
  '192s': [24, 7, 9, 14, 17],
  '192f': [24, 22, 3, 8, 33],
  '256s': [32, 8, 8, 14, 22],
  '256f': [32, 17, 4, 9, 35],
};

const KIB = 1024;
const message = secret('sizeof(slh_message)', { resident: true });
const position = open('sizeof(uint64_t)', { resident: true });
const hashing = { message, position };

function operationsOf(name: string, set: ParameterSet, isReal = true): Operation[] {
  const [n, d, hPrime, a, k] = set;
  const signature = open(n * (1 + k * (1 + a) + d * (2 * n + 3 + hPrime)));
  const [publicKey, secretKey, r] = [open(2 * n), secret(4 * n), open(n)];
  const step = (own: string, inputs: Fields, outputs: Fields, kib?: number): Operation => ({
    name: `${name}_${own}`,
    step: own,
    call: `slh_${own}`,
    parameters: `&${name.toUpperCase()}`,
    inputs,
    outputs,
    stack: KIB * (kib ?? 4),
    slow: isReal && kib !== undefined,
  });
  const seed = secret(3 * n, { random: true });
  return [
    step('keygen', { seed }, { publicKey, secretKey, seedCopy: secret(3 * n) }, 46),
    step('public_key', { secretKey }, { publicKey }, 46),
    step('start_randomizer', { secretKey, rnd: secret(n, { random: true }) }, hashing),
    step('randomizer', hashing, { r }),
    step('start_digest', { r, publicKey }, hashing),
    step('sign', { secretKey, r, ...hashing }, { signature }, 48),
    step('verify', { signature, publicKey, ...hashing }, { valid: open(1) }, 22),
  ];
}

function slhFamily(hash: 'shake' | 'sha256' | 'sha512', levels: RegExp): SchemeFamily {
  const name = `slh_${hash}`;
  const [kind, firstOid] = hash === 'shake' ? ['shake', 26] : ['sha2', 20];
  const update: Operation = {
    name: `${name}_update`,
    step: 'update',
    call: 'slh_update',
    inputs: {
      message: { ...message, changed: true },
      position: { ...position, changed: true },
      piece: open(upTo(2 ** 16), { sample: 333 }),
    },
    outputs: {},
    stack: 4 * KIB,
  };
  const algorithms = Object.entries(SETS).flatMap(([level, set], i): Algorithm[] => {
    const own = `slh_dsa_${kind}_${level}`;
    const record: Algorithm = {
      name: own,
      kind: 'signature',
      status: 'standard',
      entry: 'slh-dsa',
      wrapper: `schemes/signature/slh-${hash}`,
      operations: [update, ...operationsOf(own, set)],
      key: {
        name: `SLH-DSA-${kind.toUpperCase()}-${level}`,
        oid: `2.16.840.1.101.3.4.3.${firstOid + i}`,
        prehashOid: `2.16.840.1.101.3.4.3.${firstOid + 15 + i}`,
        pkcs8: 'expanded',
      },
    };
    return levels.test(level) ? [record] : [];
  });
  const family = familyOf({
    name,
    headers: [`src/slhdsa/${hash === 'shake' ? hash : `with_${hash}`}.h`],
    extensions: hash === 'shake' ? ['sha3'] : [],
    mutated: hash === 'sha512' ? undefined : /slhdsa/,
    algorithms,
  });
  // No API reaches this set. It takes the same code through all its cases in a millisecond or so.
  const tiny: ParameterSet = [hash === 'sha256' ? 16 : 24, 2, 1, 9, 2];
  const sets = Object.entries(SETS)
    .filter(([level]) => levels.test(level))
    .map(([level, set]) => [`slh_dsa_${kind}_${level}`, set] as const);
  const declarations = [...sets, [`${name}_tiny`, tiny] as const].map(
    ([own, set]) => `static const slh_parameters ${own.toUpperCase()} = {${set.join(', ')}};`,
  );
  const operations = [...family.operations, ...operationsOf(`${name}_tiny`, tiny, false)];
  // Signing would take too long, and checks itself by the root that it reaches.
  const firstUse = ['keygen', 'start_randomizer', 'randomizer'].map((own) => `${name}_tiny_${own}`);
  return withCompare({ ...family, declarations, operations, firstUse, small: true });
}

export const families = [
  slhFamily('sha256', /128/),
  slhFamily('sha512', /192|256/),
  slhFamily('shake', /./),
];
export const probes: Family[] = [];
