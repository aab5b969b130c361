/** What the browser keeps for us. Where it refuses, values last as long as the page. */

export interface Store {
  /** Undefined if there is nothing, or if it does not have the shape that `fits` asks for. */
  get<T>(key: string, fits: (value: unknown) => value is T): T | undefined;
  /** Undefined removes it. */
  set(key: string, value: unknown): void;
  keys(prefix: string): string[];
  /** Whether what is set now will outlast the page. */
  isKeeping(): boolean;
}

function store(area: 'localStorage' | 'sessionStorage'): Store {
  const refused = new Map<string, unknown>();
  // One host may serve several copies of the site.
  const named = (key: string): string => `nttkit ${new URL('.', location.href).pathname} ${key}`;
  function read(key: string): unknown {
    try {
      if (refused.has(key)) return refused.get(key);
      return JSON.parse(window[area].getItem(named(key)) ?? 'null');
    } catch {
      return undefined;
    }
  }
  function set(key: string, value: unknown): void {
    try {
      if (value === undefined) window[area].removeItem(named(key));
      else window[area].setItem(named(key), JSON.stringify(value));
      refused.delete(key);
    } catch {
      refused.set(key, value);
    }
  }
  function stored(): string[] {
    try {
      const start = named('');
      return Object.keys(window[area]).flatMap((key) =>
        key.startsWith(start) ? key.slice(start.length) : [],
      );
    } catch {
      return [];
    }
  }
  return {
    get: (key, fits) => [read(key)].find(fits),
    set,
    keys: (prefix) =>
      [...new Set([...stored(), ...refused.keys()])].filter((key) => key.startsWith(prefix)),
    isKeeping() {
      set('keeping', true);
      return refused.size === 0;
    },
  };
}

export const forGood = store('localStorage');
export const forThisTab = store('sessionStorage');

export const isText = (value: unknown): value is string => typeof value === 'string';
export const isNumber = (value: unknown): value is number => typeof value === 'number';

/** Calls back when another tab may have changed what is kept, and gives the way to stop that. */
export function onOtherTab(listener: () => void): () => void {
  // A page that comes back from the browser's cache has missed the events.
  const types = ['storage', 'pageshow'];
  for (const type of types) addEventListener(type, listener);
  return () => types.forEach((type) => removeEventListener(type, listener));
}
