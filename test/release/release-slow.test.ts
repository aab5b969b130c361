// The two promises, against what each release's program saw and stored. The first is commit bf9b672.
import { readFileSync } from 'node:fs';
import { availableBackends } from 'nttkit/backends';
import { describe, expect, test } from 'vitest';
import { runModule } from '../support/node.ts';

describe.each(await availableBackends())('on %s', (backend) => {
  test.each([
    ['v1', 23],
    ['v2', 27],
  ])('the program of %s works, and all %i things that it stored open', (release, count) => {
    const { observed } = JSON.parse(readFileSync(new URL(`${release}.json`, import.meta.url)));
    // The TLS groups have since become RFC 10024, with the same bytes.
    for (const group of Object.values(observed.exports['/tls'] ?? {})) group.status = 'standard';
    const source = `
      import { readFileSync } from 'node:fs';
      import { observe, open } from './test/release/${release}.js';
      const { stored } = JSON.parse(readFileSync('test/release/${release}.json'));
      console.log(JSON.stringify([await observe(), await open(stored, '${backend}')]));`;
    const [now, opened] = runModule(source, { env: { NTTKIT_BACKEND: backend } });
    expect(now).toMatchObject(observed);
    expect(opened).toEqual(Array(count).fill(true));
  });
});
