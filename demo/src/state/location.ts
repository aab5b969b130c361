/**
 * A chapter's state is its saved work, and after the # of the address it reads
 * /chapter?figure.field=value&at=figure. A link changes only the figures that it names. Where it
 * would replace saved work, it only lies over that until the visitor changes the figure.
 */
import { useSyncExternalStore } from 'react';
import { figuresBehind } from '../chapters.ts';
import { SEED, figureOf, isAnswer, migrate, partOf } from './saved.ts';
import { save, savedAnswers, savedFields } from './saved.ts';
import { forGood, isText, onOtherTab } from './storage.ts';
import { pileOf, putAside, takeBack } from './undo.ts';
import type { Pile } from './undo.ts';

/** Browsers refuse to rewrite the address as often as a slider moves. */
const WRITE_DELAY = 150;

/** One stay at one address. */
export interface Visit {
  readonly path: string;
  /** The figure that a link leads to. */
  readonly subject: string | undefined;
  /** Whether it comes by Back, Forward or a reload. */
  readonly isReturn: boolean;
}

type Change = [key: string, text: string | undefined];

let visit: Visit;
/** What the page shows. */
let query: URLSearchParams;
/** By figure, the link's versions that lie over saved work. The history's entry keeps them. */
let linked = new Map<string, string>();
let lastChanged: string | undefined;
let pending: ReturnType<typeof setTimeout> | undefined;
const visited = new Set<string>();
const listeners = new Set<() => void>();

function compose(over: Map<string, string>): URLSearchParams {
  const own = savedFields(visit.path).filter(([key]) => !over.has(figureOf(key)));
  const whole = new URLSearchParams([`${new URLSearchParams(own)}`, ...over.values()].join('&'));
  if (![...whole.keys()].some(isAnswer))
    for (const answer of savedAnswers(visit.path, whole.get(SEED))) whole.set(...answer);
  return whole;
}

function addressOf(parameters: [string, string][]): string {
  const written = `${new URLSearchParams(parameters)}`.replaceAll('%2C', ',');
  return new URL(`#/${visit.path}${written && `?${written}`}`, location.href).href;
}

/** An address without `at` is about its last figure. */
function writeAddress(): void {
  const rank = ([key]: [string, string]): number => Number(figureOf(key) === lastChanged);
  const parameters = [...query].toSorted().toSorted((a, b) => rank(a) - rank(b));
  history.replaceState([...linked], '', addressOf(parameters));
}

function refresh(): void {
  query = compose(linked);
  for (const listener of listeners) listener();
}

/** Takes a link's version of a figure. It is saved at once if that loses nothing. */
function follow(link: URLSearchParams, id: string): void {
  const [part, seed] = [partOf(link, id), link.get(SEED)];
  const answers = [...link.keys()].some(isAnswer) ? savedAnswers(visit.path, seed) : [];
  const saved = partOf([...savedFields(visit.path), ...answers], id);
  if (saved !== '' && saved !== part) linked.set(id, part);
  else for (const [key, text] of new URLSearchParams(part)) save(visit.path, seed, key, text);
}

function arrive(): void {
  clearTimeout(pending);
  const [, path = '', written = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const link = new URLSearchParams(written);
  const named = new Set([...link.keys()].filter((key) => key !== 'at').map(figureOf));
  const subject = link.get('at') ?? [...named].at(-1);
  const isReturn = history.state !== null;
  visit = { path, subject: isReturn ? undefined : subject, isReturn };
  lastChanged = subject;
  migrate(path);

  // An address that was left is older than the saved work, unless the browser keeps none.
  const entries: unknown[] = Array.isArray(history.state) ? history.state : [];
  linked = new Map(entries.filter((each) => Array.isArray(each) && each.every(isText)) as []);
  if (!isReturn || (!forGood.isKeeping() && !visited.has(path))) {
    for (const id of link.has('at') ? figuresBehind(path, `${subject}`) : []) named.add(id);
    for (const id of named) follow(link, id);
  }
  visited.add(path);
  refresh();
  if (isReturn || !written) writeAddress();
  else history.replaceState([...linked], '');
}

arrive();
addEventListener('hashchange', arrive);
// This comes first, and a write that fell between the two would undo the navigation.
addEventListener('popstate', () => clearTimeout(pending));
onOtherTab(() => {
  refresh();
  soon();
});

function soon(): void {
  clearTimeout(pending);
  pending = setTimeout(writeAddress, WRITE_DELAY);
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useVisit = (): Visit => useSyncExternalStore(subscribe, () => visit);

export const getParameter = (key: string): string | null => query.get(key);

/** A link's mistake is shown once, and is not work to keep. */
export function forget(key: string): void {
  if (!linked.has(figureOf(key))) save(visit.path, query.get(SEED), key, undefined);
}

function dropLink(id: string): void {
  linked.delete(id);
  history.replaceState([...linked], '');
}

/** Another seed has its own answers, and leaves those of the last one as they are. */
function write(changes: Change[]): void {
  const before = compose(linked).get(SEED);
  const [, seed = null] = changes.findLast(([key]) => key === SEED) ?? [SEED, before];
  for (const [key, text] of changes)
    if (!isAnswer(key) || text !== undefined || seed === before) save(visit.path, seed, key, text);
}

/** The changes that turn one part of a query into another. */
const between = (from: string, to: string): Change[] => [
  ...[...new URLSearchParams(from).keys()].map((key): Change => [key, undefined]),
  ...new URLSearchParams(to),
];

/** The link's version becomes the visitor's own, and theirs goes behind Undo. */
function adopt(id: string): void {
  const [own, shown] = [partOf(compose(new Map()), id), partOf(query, id)];
  putAside('undo', `${visit.path} ${id}`, own);
  const answers = savedAnswers(visit.path, query.get(SEED));
  if (id === 'exercises' && answers.some(([key, text]) => query.get(key) !== text))
    putAside(
      'undo',
      `${visit.path} ${id}`,
      partOf([...answers, [SEED, query.get(SEED) ?? '1']], id),
    );
  dropLink(id);
  write(between(own, shown));
}

/** Undefined removes a parameter. */
export function setParameters(changes: Change[]): void {
  for (const [key] of changes) {
    lastChanged = figureOf(key);
    if (linked.has(lastChanged)) adopt(lastChanged);
  }
  write(changes);
  refresh();
  soon();
}

/** It holds the figure and those that it is drawn from. Answers stay with whoever gave them. */
export function linkTo(id: string): string {
  const figures = figuresBehind(visit.path, id);
  const shared = [...query].filter(([key]) => figures.includes(figureOf(key)) && !isAnswer(key));
  return addressOf([...shared.toSorted(), ['at', id]]);
}

/** Call it before a change that discards a figure's state. A link's version is no loss. */
export function checkpoint(id: string): void {
  const state = partOf(query, id);
  if (state !== '' && !linked.has(id)) putAside('undo', `${visit.path} ${id}`, state);
}

export const useCanRestore = (pile: Pile, id: string): boolean =>
  useSyncExternalStore(
    subscribe,
    () => (pile === 'undo' && linked.has(id)) || pileOf(pile, `${visit.path} ${id}`).length > 0,
  );

export const useIsDisplaced = (id: string): boolean =>
  useSyncExternalStore(subscribe, () => linked.has(id));

/** The state that it replaces goes on the other pile. */
export function restore(pile: Pile, id: string): void {
  const [figure, present] = [`${visit.path} ${id}`, partOf(query, id)];
  const isLinked = pile === 'undo' && linked.has(id);
  const state = isLinked ? present : takeBack(pile, figure);
  if (state === undefined) return;
  putAside(pile === 'undo' ? 'redo' : 'undo', figure, present);
  if (isLinked) dropLink(id);
  setParameters(isLinked ? [] : between(present, state));
}
