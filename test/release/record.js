// What the releases' programs share. To make a record, run a program in a built checkout of its
// release, and keep what it prints.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { NttkitError } from 'nttkit';

export const fixed = (outputLength, label = '') =>
  createHash('shake128', { outputLength }).update(label).digest();
export const text = (x) => Buffer.from(x).toString('base64');
export const bytes = (x) => Buffer.from(x, 'base64');
/** The changelog's step for a program that serialises keygen's result: name what it wants. */
export const asReleased = (key) =>
  key?.algorithm && key.secretKey
    ? {
        publicKey: key.publicKey,
        secretKey: key.secretKey,
        ...(key.seed.length < key.secretKey.length && { seed: key.seed }),
      }
    : key;
const plain = (_, x) =>
  ArrayBuffer.isView(x) ? [x.constructor.name, ...x] : x instanceof Error ? x.code : asReleased(x);
export const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value, plain)).digest('hex').slice(0, 16);
export const each = async (names, make) =>
  Object.fromEntries(await Promise.all(names.map(async (name) => [name, await make(name)])));

export async function codeOf(call) {
  try {
    await call();
    return 'none';
  } catch (error) {
    return error instanceof NttkitError ? error.code : String(error);
  }
}

const shapeOf = (value, depth = 3) =>
  typeof value === 'function'
    ? 'function'
    : value && typeof value === 'object' && depth > 0
      ? Object.fromEntries(
          Object.keys(value)
            .filter((key) => key !== 'backend')
            .map((key) => [key, shapeOf(value[key], depth - 1)]),
        )
      : typeof value === 'number' || String(value).length < 20
        ? value
        : typeof value;

/** The names that a declaration file exports, types among them. */
function declared(url) {
  const source = readFileSync(new URL(url.replace(/\.js$/, '.d.ts')), 'utf8');
  const found = (pattern) => Array.from(source.matchAll(pattern), ([, match]) => match);
  return [
    ...found(/^export (?:declare )?(?:interface|type|const|function|class) (\w+)/gm),
    ...found(/^export (?:type )?\{([^}]+)\}/gm).flatMap((list) => list.match(/\w+(?=\s*(?:,|$))/g)),
    ...found(/^export (?:type )?\* from '(.+)'/gm).flatMap((path) =>
      declared(new URL(path, url).href),
    ),
  ];
}

/** What these entries export, as values and as types. */
export const interfaceOf = async (entries) => ({
  exports: await each(entries, async (entry) => shapeOf(await import(`nttkit${entry}`))),
  declared: await each(entries, (entry) =>
    Object.fromEntries(declared(import.meta.resolve(`nttkit${entry}`)).map((name) => [name, true])),
  ),
});
