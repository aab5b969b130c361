// reproduce.test.ts holds the cycles and the memory trace to the paper's tables.
import { createProcessor, processorPrograms } from 'nttkit/lab';
import { ring_lwe_p1, ring_lwe_p2 } from 'nttkit/ring-lwe';
import { describe, expect, test } from 'vitest';
import { flipBit, hex, mod, power, range, schoolbook, seeded } from '../support/data.ts';
import { expectError } from '../support/errors.ts';

const { encrypt, decrypt, multiply } = processorPrograms;
const cipherTextOf = ({ outputs }) => Buffer.concat(outputs.map(({ packed }) => packed));

describe.each([ring_lwe_p1, ring_lwe_p2])('$name', (scheme) => {
  const ring = scheme.name;

  test("gives the scheme's bytes, from its keys or from their seed", () => {
    const random = seeded(ring);
    let scans = 0;
    for (const i of range(40)) {
      const [seed, coins, message] = [32, 32, scheme.lengths.message].map(random.bytes);
      const { publicKey, secretKey } = scheme.keygen(seed);
      const keys = i % 2 ? { seed } : { publicKey, secretKey };
      const state = createProcessor({ ring, program: encrypt, ...keys, message, coins }).run();
      const cipherText = scheme.encrypt(publicKey, message, coins);
      expect(hex(cipherTextOf(state))).toBe(hex(cipherText));
      scans += state.sampler.scans;

      // A damaged ciphertext decrypts to noise, which tries the decoder on every kind of value.
      const damaged = flipBit(cipherText, 8 * cipherText.findIndex((byte) => byte & 1));
      const decrypted = [cipherText, damaged].map(
        (given) =>
          createProcessor({ ring, program: decrypt, ...keys, cipherText: given }).run().outputs[0]
            .decoded,
      );
      expect(decrypted).toEqual([message, scheme.decrypt(damaged, secretKey)]);
      expect(decrypted[1]).not.toEqual(message);
    }
    expect(scans).toBeGreaterThan(10);
  });

  test('refuses keys and ciphertexts as the scheme does', () => {
    for (const [name, code] of [
      ['publicKey', 'INVALID_KEY'],
      ['secretKey', 'INVALID_KEY'],
      ['cipherText', 'INVALID_MESSAGE'],
    ]) {
      const given = new Uint8Array(scheme.lengths[name]).fill(255);
      const create = (value) => () => createProcessor({ ring, program: '', [name]: value });
      expectError(create(given), code, new RegExp(`^${name} has a coefficient out of range`));
      expectError(create(given.subarray(1)), 'INVALID_LENGTH', new RegExp(`^${name} must have`));
    }
  });
});

describe.each([
  ['toy', 0, 0, 1, 4],
  ['ring_lwe_p1', 667, 1048, 57, 112],
  ['ring_lwe_p2', 1139, 1959, 120, 240],
])('on %s', (ring, forward, inverse, stalls, moved) => {
  const { n, q, psi } = createProcessor({ ring, program: '' });
  const [a, b] = ['a', 'b'].map((label) => seeded(label).integers(n, 0, q - 1));
  const run = (program) => createProcessor({ ring, program, polynomials: { a, b } }).run();

  test('FNTT evaluates at the odd powers of psi', () => {
    const at = (x) => a.reduceRight((sum, c) => mod(sum * x + c, q), 0);
    const [{ coefficients }] = run('LOAD M4, a\nFNTT M4\nREAD M4').outputs;
    expect(coefficients).toEqual(range(n).map((i) => at(power(psi, 2 * i + 1, q))));
  });

  test("a product is right, and its cycles follow section 6.1's formulas", () => {
    const { outputs, cycles, stalls: counted } = run(multiply);
    expect(outputs[0].coefficients).toEqual(schoolbook(a, b, q));
    const butterflies = 3 * (n / 2) * Math.log2(n);
    expect(cycles).toEqual({
      total: butterflies + 2 * n + 2 * moved + forward + inverse,
      derived: { butterflies, scaling: n, arithmetic: n, rearranging: 2 * moved, sampling: 0 },
      quoted: forward + inverse,
      transfer: (3 * n) / 2,
    });
    expect(counted).toBe(2 * stalls);
  });

  test('consecutive inverse transforms undo the forward ones', () => {
    const { outputs, cycles } = run(
      'LOAD M5 a\nLOAD M1 b\nFNTT M5 M1\nREARRANGE M1\nREARRANGE M5\nINTT M1 M5\nREAD M5\nREAD M1',
    );
    expect(outputs.map(({ block, coefficients }) => [block, coefficients])).toEqual([
      [5, a],
      [1, b],
    ]);
    expect([cycles.quoted, cycles.derived.scaling]).toEqual([forward + inverse, 2 * n]);
  });
});

describe('the toy ring', () => {
  const [seed, coins, message] = [32, 32, 2].map(seeded('toy').bytes);
  const encrypting = (more) =>
    createProcessor({ ring: 'toy', program: encrypt, seed, message, coins, ...more });

  test('decrypts what it encrypts, with fresh coins by default', () => {
    const processors = range(2).map(() => encrypting({ coins: undefined }));
    const cipherTexts = processors.map((processor) => cipherTextOf(processor.run()));
    expect(cipherTexts[0]).not.toEqual(cipherTexts[1]);
    expect(cipherTextOf(processors[0].run())).toEqual(cipherTexts[0]);
    const cipherText = cipherTextOf(encrypting().run());
    const { outputs } = createProcessor({ ring: 'toy', program: decrypt, seed, cipherText }).run();
    expect(outputs[0].decoded).toEqual(message);
  });

  test('each butterfly reads one word, and every second one writes two, swapped', () => {
    const processor = encrypting();
    const word = (state, block, j) => state.memory[block].values.slice(2 * j, 2 * j + 2);
    const blocks = [];
    for (let before = processor.state(), after; !before.done; before = after) {
      after = processor.step('butterfly');
      expect(after.position).toBe(before.position + 1);
      if (!after.butterfly) continue;
      const { block, m, j, address, twiddle, inputs, outputs, written } = after.butterfly;
      const [u, t] = word(before, block, address);
      blocks.push(block);
      expect(after.cycles.total - before.cycles.total).toBe(1);
      expect([after.instruction, after.iteration, after.readQueue[0], after.writeQueue[0]]).toEqual(
        ['FNTT', 3, block, block],
      );
      expect([twiddle, after.twiddles[j % 4]]).toEqual(
        range(2).map(() => power(processor.psi, (16 / m) * (2 * j + 1), 7681)),
      );
      expect([inputs, outputs]).toEqual([
        [u, t],
        [mod(u + twiddle * t, 7681), mod(u - twiddle * t, 7681)],
      ]);

      const held = before.butterfly?.outputs;
      const words =
        m === 16 ? [outputs] : address & (m / 2) ? [0, 1].map((i) => [held[i], outputs[i]]) : [];
      expect(written.map((x) => word(after, block, x))).toEqual(words);
      for (const other of range(8).filter((x) => !written.includes(x)))
        expect(word(after, block, other)).toEqual(word(before, block, other));
    }
    expect(blocks.length).toBe(3 * 32);
    expect(blocks.slice(-6)).toEqual([2, 3, 4, 2, 3, 4]);
  });

  test('steps by instruction, seeks both ways and stays at the end', () => {
    const processor = encrypting();
    const states = [processor.state(), ...range(16).map(() => processor.step())];
    expect(states.map(({ pc }) => pc)).toEqual(range(17));
    expect(states.map(({ line }) => line)).toEqual([...range(16).map((i) => i + 2), null]);
    expect(states[7]).toMatchObject({ instruction: 'ADD', readQueue: [4, 5], writeQueue: [4] });
    expect(states[16]).toMatchObject({ done: true, position: processor.steps });
    for (const again of [processor.step(), processor.step('butterfly'), processor.run()])
      expect(again).toEqual(states[16]);
    for (const state of states.toReversed()) expect(processor.seek(state.position)).toEqual(state);

    const within = processor.seek(states[7].position + 5);
    expect([within.pc, within.line, within.memory[2].order]).toEqual([7, 9, null]);
    expectError(
      () => processor.seek(processor.steps + 1),
      'INVALID_PARAMETER',
      /^position must be/,
    );
    expectError(() => processor.step('cycle'), 'INVALID_PARAMETER', /^unit must be one of/);
    expect(processor.state()).toEqual(within);
    expect(processor.step()).toEqual(states[8]);
  });
});
