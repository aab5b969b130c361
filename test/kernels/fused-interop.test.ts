// The curves on doubles, beside BigInt, in each engine's baseline and optimising compiler.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PROBES } from '../../tools/records/families.ts';
import { callerOf, fieldNamed } from '../../tools/replay/frames.ts';
import { modulePath } from '../../tools/wasm/modules.ts';
import { bundle, launchTab } from '../support/browser.ts';
import { P, P256, P384, bigEndian, littleEndian } from '../support/curve.ts';
import { hex, mod, range, seeded } from '../support/data.ts';
import { chromium, firefox, node26, webkit } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import { probeEngine } from '../support/probe.ts';
import { newFolder } from '../support/tarball.ts';
import { launchWebKit } from '../support/webkit.ts';

const CURVES = [
  ['x25519', 'x_wing', P, littleEndian, littleEndian(9n)],
  ['p256', 'p256', P256.p, (x) => bigEndian(x, 32), P256.Point.BASE.toBytes(false)],
  ['p384', 'p384', P384.p, (x) => bigEndian(x, 48), P384.Point.BASE.toBytes(false)],
];

/** Limbs that are full, empty or at a tie of the rounding, for both widths. */
function extremes(p) {
  const repeated = (limb, width) => range(8).reduce((x) => (x << width) | limb, 0n);
  const limbs = [51n, 52n].flatMap((width) =>
    [1n, 2n ** 25n, 2n ** 26n, 2n ** (width - 1n), 2n ** width - 1n, 2n ** width - 2n].map(
      (limb) => repeated(limb, width) % 2n ** BigInt(p.toString(2).length - 1),
    ),
  );
  // The NIST fields hold x·R, so they also get the values for which that is extreme.
  const r = 2n ** (52n * BigInt(Math.ceil((p.toString(2).length + 4) / 52)));
  const power = (x, e) => (e === 0n ? 1n : (power((x * x) % p, e >> 1n) * (e & 1n ? x : 1n)) % p);
  const overR = power(r % p, p - 2n);
  return [0n, 1n, p - 1n, p - 2n, ...limbs, ...limbs.map((x) => (x * overR) % p)];
}

const subjects = CURVES.map(([curve, name, p, encode, base]) => {
  const family = PROBES.find((each) => each.name === `${name}_probe`);
  const caller = callerOf(family, probeEngine(name, 'wasm-scalar'));
  const frameOf = (step, given) => {
    const operation = family.operations.find((each) => each.name === `${curve}_${step}`);
    const values = Object.keys(operation.inputs).map((field, i) => [field, given[i]]);
    return caller.frame(operation, Object.fromEntries(values));
  };
  const random = seeded(curve);
  const products = extremes(p).flatMap((a, _, all) =>
    all.map((b) => {
      const frame = frameOf('field', [a, b].map(encode));
      const outputs = frame.fields.filter(({ input }) => !input);
      const results = [a * a - b * b, (a - b) ** 2n].map((x, i) => [
        outputs[i].offset,
        hex(encode(mod(x, p))),
      ]);
      return [hex(frame.before), results];
    }),
  );
  // The scalar module's group laws are compared with BigInt and OpenSSL in the quick tests.
  const exchanges = range(6).map(() => {
    const scalar = encode(BigInt(`0x${hex(random.bytes(56))}`) % (p / 2n));
    const sample = caller.call(frameOf('exchange', [1, scalar, base]));
    const outputs = sample.fields
      .filter(({ input }) => !input)
      .map((each) => fieldNamed(sample, each.name));
    if (sample.status !== 0) throw new Error('the exchange was refused');
    return [
      hex(sample.before),
      outputs.map(({ offset }) => [offset, hex(sample.after.subarray(offset, offset + 32))]),
    ];
  });
  return {
    code: hex(readFileSync(modulePath(family, 'simd128'))),
    calls: [...products, ...exchanges],
  };
});

const script = await bundle(
  `import { fusing } from './packages/js/src/runtime/relaxed.ts';
  import { exportsEngine, instantiate } from './packages/js/src/runtime/wasm.ts';
  const bytes = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  globalThis.run = (subjects) => subjects.map(({ code, calls }) => {
    const exports = instantiate(bytes(code), fusing);
    const engine = exportsEngine('simd128', exports);
    const right = calls.filter(([before, results]) => {
      const memory = engine.memory(before.length);
      memory.set(bytes(before));
      return engine.run() === 0 && results.every(([at, hex]) => bytes(hex).every((x, i) => memory[at + i] === x));
    });
    return { fuses: exports.fuses(), right: right.length };
  });`,
  { format: 'iife' },
);

const expected = (fuses) => subjects.map(({ calls }) => ({ fuses, right: calls.length }));

describe.runIf(node26)('Node 26', () => {
  const withoutFma = process.arch === 'x64' ? [['--no-enable-fma3', 0]] : [];
  test.each([['--liftoff-only', 1], ['--no-liftoff', 1], ...withoutFma])(
    'under %s',
    (flag, fuses) => {
      const cwd = newFolder();
      const printing = `console.log(JSON.stringify(run(${JSON.stringify(subjects)})));`;
      writeFileSync(join(cwd, 'run.mjs'), script + printing);
      const options = { cwd, node: node26, flags: [flag] };
      expect(runModule(`import './run.mjs'`, options)).toEqual(expected(fuses));
    },
  );
});

const inChromium = (flag) => () => launchTab(chromium, 'chrome', { args: [`--js-flags=${flag}`] });
const inFirefox = (off) => () =>
  launchTab(firefox, 'firefox', { extraPrefsFirefox: { [`javascript.options.${off}`]: false } });

const EITHER = expect.any(Number);

test.each(
  [
    chromium && ["Chromium's baseline compiler", inChromium('--liftoff-only'), 1],
    chromium && ["Chromium's optimising compiler", inChromium('--no-liftoff'), 1],
    firefox && ["Firefox's baseline compiler", inFirefox('wasm_optimizingjit'), 1],
    firefox && ["Firefox's optimising compiler", inFirefox('wasm_baselinejit'), 1],
    webkit && ['WebKit, whichever way it goes', () => launchWebKit(webkit), EITHER],
  ].filter(Boolean),
)('%s', async (_, launch, fuses) => {
  const tab = await launch();
  onTestFinished(() => tab.close());
  const results = await tab.evaluate(
    `(() => { ${script}; return run(${JSON.stringify(subjects)}); })()`,
  );
  expect(results).toEqual(expected(fuses));
});
