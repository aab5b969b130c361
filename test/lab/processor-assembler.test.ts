import * as fc from 'fast-check';
import { NttkitError, createProcessor, processorPrograms } from 'nttkit/lab';
import { expect, test } from 'vitest';
import { range } from '../support/data.ts';
import { expectError } from '../support/errors.ts';

const polynomials = { a: range(16), b: range(16).toReversed() };
const create = (program, more) =>
  createProcessor({ ring: 'toy', program, polynomials, coins: new Uint8Array(32), ...more });

function mistakeIn(program) {
  try {
    create(program);
    return undefined;
  } catch (error) {
    return checked(error).cause;
  }
}

function checked(error) {
  expect(error).toBeInstanceOf(NttkitError);
  expect(error.code).toBe('INVALID_PARAMETER');
  expect(error.message).toBe(`program, line ${error.cause.line}: ${error.cause.reason}`);
  return error;
}

test.each([
  ['JUMP 1', /^expected one of LOAD, .*, READ, got "JUMP"$/],
  ['READ M6', /^expected a memory block from M0 to M5, got "M6"$/],
  ['READ М0', /got "\\u\{41c\}0"$/],
  ['ADD M0, M1', /^expected ADD M0, M1, M2, got 2 operands$/],
  ['READ M0 M0', /^expected READ M0, got 2 operands$/],
  ['LOAD M0', /^expected LOAD M0, name, got 1 operand$/],
  ['FNTT', /got 0 operands$/],
  ['LOAD M0, c', /^there is no input "c": the inputs are a, b$/],
  ['LOAD M0, publicKey.a', /pass publicKey or seed$/],
  ['LOAD M0, cipherText.c2', /pass cipherText$/],
  ['ENCODE-LOAD M0', /pass message$/],
  ['CMULT M0, M0, M2', /^M2 holds nothing yet$/],
  ['FNTT M0, M0', /^M0 is listed twice$/],
  ['INTT M1', /^M1 is in natural order.*REARRANGE it first$/],
  ['ADD M2, M0, M1', /^M0 and M1 are in different orders/],
])('%s is refused with its line and cause', (text, reason) => {
  const program = `LOAD M0, a\n\n; comment\nLOAD M1, b\nFNTT M1\n${text}\nHALT`;
  expect(mistakeIn(program)).toEqual({ line: 6, reason: expect.stringMatching(reason) });
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['tabs', (text) => text.replaceAll(' ', '\t')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['lower case', (text) => text.toLowerCase()],
  ['no commas', (text) => text.replaceAll(',', '')],
  ['no spaces after commas', (text) => text.replaceAll(', ', ',')],
  ['# comments', (text) => text.replaceAll('\n', '# é, READ M5\n')],
  ['no last newline', (text) => text.trimEnd()],
])('text with %s means the same, line for line', (_name, change) => {
  const [plain, changed] = [(text) => text, change].map((f) =>
    create(f(processorPrograms.multiply)),
  );
  for (const _ of range(8)) expect(changed.step()).toEqual(plain.step());
});

test('the limits hold, and the longest run that they allow ends', () => {
  const blocks = range(6).map((i) => `M${i}`);
  const round = [`INTT ${blocks}`, ...blocks.map((block) => `GAUSSIAN-LOAD ${block}`)];
  const lines = range(257).map((i) => round[(i + 1) % 7]);
  const longest = create(lines.slice(0, 256).join('\n'), { ring: 'ring_lwe_p2', polynomials: {} });
  expect(longest.run()).toMatchObject({ done: true, pc: 256 });
  expect(mistakeIn(lines.join('\n'))).toEqual({
    line: 257,
    reason: 'a program has at most 256 instructions',
  });
  expect(create(' '.repeat(65536)).state()).toMatchObject({ done: true, position: 0 });
  expectError(
    () => create(' '.repeat(65537)),
    'INVALID_LENGTH',
    /at most 65536 characters, got 65537/,
  );
  expectError(() => create(Buffer.from('READ M0')), 'INVALID_TYPE', /^program must be a string/);
});

test('any text either runs to its end, or is refused at the first line that is wrong', () => {
  const block = fc.constantFrom('M0', 'M1', 'm2');
  const instruction = fc.oneof(
    fc.tuple(fc.constantFrom('ADD', 'CMULT'), block, block, block),
    fc.tuple(fc.constantFrom('FNTT', 'INTT', 'REARRANGE', 'READ', 'gaussian_load'), block),
    fc.tuple(fc.constant('LOAD'), block, fc.constantFrom('a', 'b')),
  );
  const junk = fc.oneof(
    fc.string({ unit: 'binary' }).map((text) => text.replace(/[\n\r\x85\u2028\u2029]/g, '')),
    fc.constantFrom(
      '\ud800',
      '\0',
      ';',
      ',,',
      '__proto__',
      'M-1',
      'M00',
      '"',
      '\\',
      'é'.repeat(99),
    ),
  );
  const damaged = fc
    .tuple(instruction, fc.nat(3), junk)
    .map(([words, i, x]) => words.toSpliced(i, 1, x));
  const line = fc
    .oneof({ arbitrary: instruction, weight: 8 }, damaged)
    .map((words) => words.join(' '));
  const outcomes = { ran: 0, refused: 0 };
  const property = fc.property(fc.array(line), (body) => {
    const lines = ['LOAD M0 a', 'LOAD M1 b', 'GAUSSIAN-LOAD M2', ...body];
    const mistake = mistakeIn(lines.join('\n'));
    outcomes[mistake ? 'refused' : 'ran']++;
    const wrong = mistake?.line ?? lines.length + 1;
    expect(mistakeIn(lines.slice(0, wrong).join('\n'))).toEqual(mistake);
    const { done, memory } = create(lines.slice(0, wrong - 1).join('\n')).run();
    expect(done).toBe(true);
    expect(memory.flatMap(({ values }) => values).filter((x) => !(x >= 0 && x < 7681))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
  expect(Math.min(outcomes.ran, outcomes.refused)).toBeGreaterThan(100);
});
