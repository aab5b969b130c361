// Times cases against each other. It uses nothing of Node's, so it runs in browsers too.
// A case is { id, run(count) }, and run throws if an output is wrong. It may be async.

export function quantile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.round(fraction * (values.length - 1))];
}

async function millisecondsFor({ run }, count) {
  const start = performance.now();
  await run(count);
  return performance.now() - start;
}

/** Warms a case up, and finds how many runs fill one slice of time. */
async function calibrate(each, slice) {
  let count = 1;
  for (let spent = 0; spent < 15 * slice;) {
    const elapsed = await millisecondsFor(each, count);
    spent += elapsed;
    count = Math.ceil(count * Math.min(4, slice / Math.max(elapsed, 0.01)));
  }
  return count;
}

/**
 * Microseconds per run, for each case and round. Every round gives each case one slice, so that a
 * change in the machine's speed meets all of them, and the order turns around every round.
 */
export async function measure(cases, { rounds = 31, slice = 10 } = {}) {
  const timed = [];
  for (const each of cases) timed.push({ each, count: await calibrate(each, slice), samples: [] });
  for (let round = 0; round < rounds; round++) {
    for (const { each, count, samples } of round % 2 ? timed.toReversed() : timed) {
      samples.push((1000 * (await millisecondsFor(each, count))) / count);
    }
  }
  return Object.fromEntries(timed.map(({ each, samples }) => [each.id, samples]));
}

export function assertSame(a, b) {
  let same = a.length === b.length && a.length > 0;
  for (let i = 0; i < a.length; i++) same &&= a[i] === b[i];
  if (!same) throw new Error('a benchmark computed a wrong result');
}

/** A case from one cycle, which returns the two secrets that must agree. */
export const cycleCase = (id, cycle) => ({
  id,
  run(count) {
    for (let i = 0; i < count; i++) assertSame(...cycle());
  },
});
