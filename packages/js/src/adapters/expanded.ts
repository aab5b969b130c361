/** A stand-in key is expanded when it is used. Only the most recent stay so, which bounds their memory. */
import type { Held } from '../formats/stand-in.js';
import type { KeyInput } from '../schemes/key-types.js';

const MOST_EXPANDED = 256;

interface Expanded {
  clean(): void;
}

type Preparing = Record<'prepare' | 'prepareSecret', (key: KeyInput) => Expanded>;

const byKey = new WeakMap<Held, Expanded>();
/** The oldest comes first. */
const recent = new Set<Expanded>();

function useLatest<Prepared, T>(expanded: Expanded, use: (key: Prepared) => T): T {
  recent.add(expanded);
  if (recent.size > MOST_EXPANDED) {
    const [oldest] = recent as unknown as [Expanded];
    recent.delete(oldest);
    oldest.clean();
  }
  return use(expanded as Prepared);
}

/** `use` must be done with the key when it returns. The caller knows which kind of key that is. */
export async function withExpanded<Prepared, T>(
  held: Held,
  load: () => Preparing | Promise<Preparing>,
  use: (key: Prepared) => T,
): Promise<T> {
  let expanded = byKey.get(held);
  if (expanded && recent.delete(expanded)) return useLatest(expanded, use);
  const [scheme, key] = [await load(), { ...held, seed: await held.seed?.() }];
  // Another call may have come first.
  expanded = byKey.get(held);
  if (!expanded || !recent.delete(expanded))
    byKey.set(held, (expanded = key.seed ? scheme.prepareSecret(key) : scheme.prepare(key)));
  return useLatest(expanded, use);
}
