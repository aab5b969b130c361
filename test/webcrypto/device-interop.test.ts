// A device makes its keys, reloads, and uses them, whether the browser has the algorithms or not.
import { recipient } from 'nttkit/age';
import { importKey, loadScheme } from 'nttkit/keys';
import { seal } from 'nttkit/seal';
import { expect, onTestFinished, test } from 'vitest';
import { bundle, launchTab } from '../support/browser.ts';
import { range } from '../support/data.ts';
import { chromium, firefox, webkit } from '../support/environment.ts';
import { serve } from '../support/server.ts';
import { launchWebKit } from '../support/webkit.ts';

const files = {
  '/': '<!doctype html><title>A device</title>',
  '/device.js': await bundle(`export * from './test/webcrypto/device.ts'`),
};

const BROWSERS = [
  chromium && ['Chromium', () => launchTab(chromium, 'chrome')],
  firefox && ['Firefox', () => launchTab(firefox, 'firefox')],
  webkit && ['WebKit', () => launchWebKit(webkit)],
].filter(Boolean);

const [KEMS, SIGNER] = [['MLKEM768-X25519', 'ML-KEM-768', 'ML-KEM-512'], 'ML-DSA-65'];

test.each(BROWSERS)('in %s', async (_, launch) => {
  const [tab, server] = [await launch(), await serve((path) => files[path])];
  onTestFinished(() => (server.close(), tab.close()));
  const call = (name, ...values) =>
    tab.evaluate(`import('/device.js').then((page) => page.${name}(...${JSON.stringify(values)}))`);

  await tab.goto(server.url);
  const keys = {};
  for (const name of [...KEMS, SIGNER]) keys[name] = await importKey(await call('enrol', name));

  // Each use is the first thing that a new page does.
  const reloaded = async (...values) => (await tab.goto(server.url), call(...values));
  const message = range(16);
  const bytes = Uint8Array.from(message);
  for (const name of KEMS)
    expect(await reloaded('openBox', name, [...(await seal(keys[name], bytes))])).toEqual(message);

  const [{ args, body }] = recipient(keys[KEMS[0]]).wrapFileKey(bytes);
  expect(await reloaded('unwrap', KEMS[0], { args, body: [...body] })).toEqual(message);

  const signature = Uint8Array.from(await reloaded('sign', SIGNER, message));
  expect((await loadScheme(SIGNER)).verify(signature, bytes, keys[SIGNER])).toBe(true);

  for (const name of [...KEMS, SIGNER])
    expect(await call('describeKey', name)).toEqual({
      isCryptoKey: true,
      extractable: false,
      usages: [name === SIGNER ? 'sign' : 'decapsulateBits'],
      exported: false,
    });
});
