import { ln16, newhope1024 } from 'nttkit/newhope';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isNative } from '../../packages/js/src/runtime/names.ts';
import { bundle, openPage } from '../support/browser.ts';
import { chromium, hasCompiler } from '../support/environment.ts';
import { backends } from '../support/probe.ts';
import { withBackend } from 'nttkit/backends';

const PAGE = `
  import * as schemes from 'nttkit/newhope';
  export { availableBackends, unavailableBackends } from 'nttkit/backends';
  let alice;
  export const offer = (name) => [...(alice = schemes[name].offer()).message];
  export const finish = (reply) => [...alice.finish(Uint8Array.from(reply))];
  export function accept(name, offered) {
    const { message, sharedSecret } = schemes[name].accept(Uint8Array.from(offered));
    return { message: [...message], sharedSecret: [...sharedSecret], backend: schemes[name].backend };
  }`;

describe.skipIf(!chromium)('in Chromium', () => {
  let page;
  beforeAll(async () => {
    page = await openPage(chromium, await bundle(PAGE));
  });
  afterAll(() => page?.close());

  test.each([newhope1024, ln16])(
    "$name in the page's wasm agrees with Node, in both roles",
    async (original) => {
      const scheme = await withBackend(original, hasCompiler ? backends.find(isNative) : 'simd128');
      const alice = scheme.offer();
      const inPage = await page.call('accept', scheme.name, [...alice.message]);
      expect(inPage.backend).toBe('simd128');
      expect([...alice.finish(Uint8Array.from(inPage.message))]).toEqual(inPage.sharedSecret);

      const bob = scheme.accept(Uint8Array.from(await page.call('offer', scheme.name)));
      expect(await page.call('finish', [...bob.message])).toEqual([...bob.sharedSecret]);
    },
  );

  test('the wasm backends are available, and the native ones say why not', async () => {
    expect(await page.call('availableBackends')).toEqual(['simd128', 'wasm-scalar', 'js']);
    expect(await page.call('unavailableBackends')).toContainEqual({
      name: 'avx2',
      reason: 'native backends need Node',
    });
  });
});
