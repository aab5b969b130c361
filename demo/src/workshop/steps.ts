/** The five functions, by the names that they have in code and in links. */

export interface Step {
  readonly title: string;
  readonly stub: string;
  readonly hints: readonly string[];
  readonly solution: string;
}

export const STEPS = {
  mulMod: {
    title: 'A modular product',
    stub: `// a·b modulo q, from 0 to q − 1.
function mulMod(a, b, q) {
  return a * b;
}
`,
    hints: [
      'In JavaScript, −5 % 17 is −5. Add q to a remainder that is negative.',
      'Numbers are exact only up to 2⁵³. Reduce a and b first, and their product stays below 2⁴⁶.',
    ],
    solution: `function mulMod(a, b, q) {
  const rest = ((a % q) * (b % q)) % q;
  return rest < 0 ? rest + q : rest;
}
`,
  },
  butterfly: {
    title: 'A butterfly',
    stub: `// [u + w·v, u − w·v] modulo q.
function butterfly(u, v, w, q) {
  return [u, v];
}
`,
    hints: [
      'Work out t = mulMod(w, v, q) once, and use it twice.',
      'u − t can be negative, but u − t + q cannot.',
    ],
    solution: `function butterfly(u, v, w, q) {
  const t = mulMod(w, v, q);
  return [(u + t) % q, (u - t + q) % q];
}
`,
  },
  forward: {
    title: 'The forward transform',
    stub: `// Transforms a in place, and returns it.
function forward(a, zetas, q) {
  const n = a.length;
  for (let gap = n / 2; gap >= 1; gap /= 2) {
    // Each block of 2·gap values has one twiddle.
  }
  return a;
}
`,
    hints: [
      'Inside a stage, go through the blocks: start = 0, 2·gap, 4·gap and so on.',
      'Keep a counter k that starts at 1, and take zetas[k++] once for each block.',
      'In a block, a[j] and a[j + gap] make a butterfly, for j from start to start + gap − 1.',
    ],
    solution: `function forward(a, zetas, q) {
  const n = a.length;
  let k = 1;
  for (let gap = n / 2; gap >= 1; gap /= 2) {
    for (let start = 0; start < n; start += 2 * gap) {
      const w = zetas[k++];
      for (let j = start; j < start + gap; j++) {
        [a[j], a[j + gap]] = butterfly(a[j], a[j + gap], w, q);
      }
    }
  }
  return a;
}
`,
  },
  inverse: {
    title: 'The inverse transform',
    stub: `// Undoes forward in place, and returns a.
function inverse(a, inverses, q) {
  const n = a.length;
  for (let gap = 1; gap < n; gap *= 2) {
    // The same blocks, from the last stage to the first.
  }
  return a;
}
`,
    hints: [
      'The first block of a stage has k = n / (2·gap), just as it had going forward.',
      'From x and y, the new values are x + y and (x − y) times inverses[k].',
      'n divides q − 1, so 1/n is q − (q − 1)/n. Multiply every value by that at the end.',
    ],
    solution: `function inverse(a, inverses, q) {
  const n = a.length;
  for (let gap = 1; gap < n; gap *= 2) {
    let k = n / (2 * gap);
    for (let start = 0; start < n; start += 2 * gap) {
      const overW = inverses[k++];
      for (let j = start; j < start + gap; j++) {
        const x = a[j], y = a[j + gap];
        a[j] = (x + y) % q;
        a[j + gap] = mulMod(x - y, overW, q);
      }
    }
  }
  const overN = q - (q - 1) / n;
  for (let j = 0; j < n; j++) a[j] = mulMod(a[j], overN, q);
  return a;
}
`,
  },
  multiply: {
    title: 'A whole product',
    stub: `// a·b modulo Xⁿ + 1 and q. It may change a and b.
function multiply(a, b, zetas, inverses, q) {
  return a;
}
`,
    hints: [
      'Transform both, multiply slot by slot, and transform back.',
      'Each slot needs mulMod, so that inverse gets values below q.',
    ],
    solution: `function multiply(a, b, zetas, inverses, q) {
  const x = forward(a, zetas, q);
  const y = forward(b, zetas, q);
  const slots = x.map((value, j) => mulMod(value, y[j], q));
  return inverse(slots, inverses, q);
}
`,
  },
} satisfies Record<string, Step>;

export type Name = keyof typeof STEPS;

export const NAMES = Object.keys(STEPS) as Name[];
