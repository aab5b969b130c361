/** All state lives after the # of the address, as /chapter?figure.field=value. */
import { useSyncExternalStore } from 'react';

/** Browsers refuse to rewrite the address as often as a slider moves. */
const WRITE_DELAY = 150;

function read(): { path: string; query: URLSearchParams } {
  const [, path = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { path, query: new URLSearchParams(query) };
}

let current = read();
let pending: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

function notify(): void {
  for (const listener of listeners) listener();
}

addEventListener('hashchange', () => {
  clearTimeout(pending);
  current = read();
  notify();
});

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const usePath = (): string => useSyncExternalStore(subscribe, () => current.path);

export const getParameter = (key: string): string | null => current.query.get(key);

/** Undefined removes a parameter. */
export function setParameters(changes: [key: string, text: string | undefined][]): void {
  for (const [key, text] of changes) {
    if (text === undefined) current.query.delete(key);
    else current.query.set(key, text);
  }
  notify();
  clearTimeout(pending);
  pending = setTimeout(() => history.replaceState(null, '', currentAddress()), WRITE_DELAY);
}

export function currentAddress(): string {
  const query = current.query.toString().replaceAll('%2C', ',');
  return new URL(`#/${current.path}${query && `?${query}`}`, location.href).href;
}
