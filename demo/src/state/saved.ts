/**
 * The work that the browser keeps. Each field is saved by itself, so that a change in one tab or
 * visit overwrites nothing else. What belongs to an exercise is saved under its seed.
 */
import { forGood, isText } from './storage.ts';
import { putAside } from './undo.ts';

export const SEED = 'exercises.seed';

export const figureOf = (key: string): string => key.split('.')[0] ?? '';

/** An answer, or its mark or hint. */
export const isAnswer = (key: string): boolean => figureOf(key) === 'exercises' && key !== SEED;

/** One figure's part of a query. */
export const partOf = (whole: Iterable<[string, string]>, id: string): string =>
  `${new URLSearchParams([...whole].filter(([key]) => figureOf(key) === id).toSorted())}`;

const fieldsAt = (path: string): string => `field ${path} `;
const answersAt = (path: string, seed: string | null): string =>
  `answer ${path} ${Number(seed ?? 1)} `;

function listed(prefix: string): [string, string][] {
  return forGood.keys(prefix).flatMap((key): [string, string][] => {
    const text = forGood.get(key, isText);
    return text === undefined ? [] : [[key.slice(prefix.length), text]];
  });
}

export const savedFields = (path: string): [string, string][] => listed(fieldsAt(path));

export const savedAnswers = (path: string, seed: string | null): [string, string][] =>
  listed(answersAt(path, seed));

/** Undefined removes it. */
export function save(path: string, seed: string | null, key: string, text?: string): void {
  forGood.set((isAnswer(key) ? answersAt(path, seed) : fieldsAt(path)) + key, text);
}

/** Format 2 saved a chapter whole, as one query. Where there is newer work, it goes behind Undo. */
export function migrate(path: string): void {
  const whole = forGood.get(`work ${path}`, isText);
  if (whole === undefined) return;
  const older = new URLSearchParams(whole);
  const newer = [...savedFields(path), ...savedAnswers(path, older.get(SEED))];
  for (const [key, text] of older) {
    const id = figureOf(key);
    if (partOf(newer, id) === '') save(path, older.get(SEED), key, text);
    else if (partOf(newer, id) !== partOf(older, id))
      putAside('undo', `${path} ${id}`, partOf(older, id));
  }
  if (forGood.isKeeping()) forGood.set(`work ${path}`, undefined);
}
