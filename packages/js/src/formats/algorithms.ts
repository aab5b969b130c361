/** The algorithms that key files can name, and what a reader finds in one. */
import { LOADERS } from '../algorithms/loaders.js';
import type { Schemes } from '../algorithms/loaders.js';
import { ALGORITHMS } from '../algorithms/table.js';
import type { Algorithm } from '../algorithms/table.js';
import { NttkitError, reasonOf } from '../runtime/errors.js';
import type { Bytes } from '../runtime/types.js';
import { damaged, irregular } from './refusals.js';

export { ALGORITHMS };
export type { Algorithm };

/** One of the byte strings that stand for a key. It is a copy, and not yet checked. */
export interface Part {
  readonly kind: keyof Algorithm['lengths'];
  readonly bytes: Bytes;
}

export interface StoredKey {
  readonly algorithm: Algorithm;
  readonly parts: readonly Part[];
  /** Whether its DER has a layout or an OID that WebCrypto's draft does not allow. */
  readonly isIrregular?: boolean | undefined;
}

export const schemeNamed = <Name extends keyof Schemes>(name: Name): Promise<Schemes[Name]> =>
  LOADERS[name]().catch((cause) => {
    const message = `the key's scheme could not be imported: ${reasonOf(cause)}`;
    throw new NttkitError('NO_BACKEND', message, { cause });
  });

export const NAMES = ALGORITHMS.map(({ name }) => name);

export const algorithmNamed = (wanted: string): Algorithm | undefined =>
  ALGORITHMS.find(({ name, aliases }) => wanted === name || aliases?.test(wanted));

export const isRawSize = (length: number): boolean =>
  ALGORITHMS.some(({ lengths }) => Object.values(lengths).includes(length));

/** What a private key is stored as, where a format has only one form. */
export const privateKind = ({ pkcs8 }: Algorithm): 'seed' | 'expanded' =>
  pkcs8 === 'expanded' ? pkcs8 : 'seed';

export const partName = (algorithm: Algorithm, kind: Part['kind']): string =>
  kind === 'expanded'
    ? `${kind === privateKind(algorithm) ? 'private' : kind} key`
    : kind.replace('Key', ' key');

export function storedPart(algorithm: Algorithm, kind: Part['kind'], bytes: Bytes): Part {
  const { name, lengths } = algorithm;
  if (bytes.length === lengths[kind]) return { kind, bytes };
  const problem = `has ${bytes.length} bytes, where that of ${name} has ${lengths[kind]}`;
  // A size that some key has points to a wrong name or field, and not to lost bytes.
  const refusal = isRawSize(bytes.length) ? irregular : damaged;
  throw refusal(`its ${partName(algorithm, kind)} ${problem}`);
}
