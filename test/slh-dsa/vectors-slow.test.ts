// All twelve sets on NIST's vectors. The slower backends sign less, unless NTTKIT_LONG is set.
import { availableBackends, withBackend } from 'nttkit/backends';
import { exportKey, importKey } from 'nttkit/keys';
import { describe, expect, test } from 'vitest';
import * as runtime from '../../dist/runtime-node.js';
import { fromHex, hash, hex, range } from '../support/data.ts';
import { hasVectors, vectorText, vectors } from '../support/environment.ts';
import { prehashFramed, prehashed } from '../support/prehash.ts';
import { DIGESTS, SETS, digestOf, isFast } from './sets.ts';

const backends = await availableBackends();
const upper = (bytes) => hex(bytes).toUpperCase();

/** At 2 it signs every case, at 1 fewer, and at 0 only the digests of the 128f sets. */
const effortOn = (backend) =>
  process.env.NTTKIT_LONG || backend === backends[0] ? 2 : backend === 'js' ? 0 : 1;

const casesOf = (file, { algorithm }) =>
  vectors(`slh-dsa/acvp-${file}.json`)
    .testGroups.filter(({ parameterSet }) => parameterSet === algorithm)
    .flatMap(({ tests, ...group }) => tests.map((each) => ({ ...group, ...each })));

/** The API frames every message and signs no weak digest, so those cases go below it, with M′. */
async function internalOf(scheme) {
  const { family } = runtime.recipes.get(scheme);
  const { steps } = (await import(`../../packages/js/src/algorithms/${family.name}.ts`))[
    scheme.name
  ];
  const engine = runtime.loadEngine(family, scheme.backend, true);
  const call = (step, ...values) => runtime.operation(() => engine, steps[step])(...values);
  const fed = (state, message) => (call('update', ...state, message), state);
  const n = scheme.lengths.signRand;
  return {
    sign(message, sk, rnd) {
      const start = call('start_randomizer', sk, rnd || sk.subarray(2 * n, 3 * n));
      const [r] = call('randomizer', ...fed(start, message));
      return call('sign', sk, r, ...fed(call('start_digest', r, sk.subarray(2 * n)), message))[0];
    },
    verify: (signature, message, pk) =>
      signature.length === scheme.lengths.signature &&
      call(
        'verify',
        signature,
        pk,
        ...fed(call('start_digest', signature.subarray(0, n), pk), message),
      )[0][0] === 1,
  };
}

function requestOf(each) {
  const [message, context] = [fromHex(each.message), fromHex(each.context ?? '')];
  if (each.preHash !== 'preHash') return [message, { context }];
  const [digest, prehash] = prehashed(each.hashAlg, message);
  return [digest, { context, prehash }];
}

describe.each(backends)('on %s', (backend) => {
  const effort = effortOn(backend);
  const signing = SETS.filter(
    ({ name }) => effort === 2 || (effort ? /f$|128s/ : /128f/).test(name),
  );

  test.each(signing)('$name gives the accumulated digest', async (set) => {
    expect(digestOf(await withBackend(set, backend))).toBe(DIGESTS[set.algorithm]);
  });

  describe.skipIf(!hasVectors)('ACVP', () => {
    test.each(SETS.filter((set) => effort > 0 || isFast(set)))('keys of $name', async (set) => {
      const [scheme, cases] = [await withBackend(set, backend), casesOf('keygen', set)];
      expect(cases).toHaveLength(isFast(set) ? 5 : 2);
      for (const { skSeed, skPrf, pkSeed, sk, pk } of cases) {
        const { secretKey, publicKey } = scheme.keygen(fromHex(skSeed + skPrf + pkSeed));
        expect([secretKey, publicKey].map(upper)).toEqual([sk, pk]);
      }
    });

    const signed = SETS.filter(({ name }) => effort === 2 || (effort && name.endsWith('128f')));
    test.each(signed)('signatures of $name', async (set) => {
      const [scheme, cases] = [await withBackend(set, backend), casesOf('siggen', set)];
      const internal = await internalOf(scheme);
      expect(cases).toHaveLength(isFast(set) ? 14 : 6);
      for (const each of cases) {
        const [sk, [message, options]] = [fromHex(each.sk), requestOf(each)];
        const extraEntropy = !each.deterministic && fromHex(each.additionalRandomness);
        const isWeak = options.prehash && message.length < 2 * set.lengths.signRand;
        const framed = isWeak ? prehashFramed(options.context, options.prehash, message) : message;
        const signature =
          isWeak || each.signatureInterface === 'internal'
            ? internal.sign(framed, sk, extraEntropy)
            : scheme.sign(message, sk, { ...options, extraEntropy });
        expect(upper(hash('sha256', signature)), `case ${each.tcId}`).toBe(each.signatureSha256);
      }
    });

    test('verdicts', async () => {
      const verdicts = [];
      for (const set of SETS) {
        const scheme = await withBackend(set, backend);
        const internal = await internalOf(scheme);
        for (const each of casesOf('sigver', set)) {
          const [message, options] = requestOf(each);
          const { verify } = each.signatureInterface === 'internal' ? internal : scheme;
          verdicts.push(verify(fromHex(each.signature), message, fromHex(each.pk), options));
          expect(verdicts.at(-1), `case ${each.tcId}`).toBe(each.testPassed);
        }
      }
      expect([verdicts.length, verdicts.filter(Boolean).length]).toEqual([62, 28]);
    });
  });
});

test.skipIf(!hasVectors).each(['SHA2-128s', 'SHA2-192f', 'SHAKE-128f', 'SHAKE-256s'])(
  "OpenSSL's files of %s are ours",
  async (name) => {
    const scheme = SETS.find(({ algorithm }) => algorithm === `SLH-DSA-${name}`);
    const key = scheme.keygen(Uint8Array.from(range(scheme.lengths.seed)));
    for (const [part, ending] of [
      ['private', 'priv'],
      ['public', 'pub'],
    ]) {
      const file = vectorText(`slh-dsa/keys/${key.algorithm}.${ending}`);
      expect(await exportKey(key, { part, format: 'pem' })).toBe(file);
      expect((await importKey(file)).publicKey).toEqual(key.publicKey);
    }
  },
);
