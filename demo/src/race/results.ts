/** The visitor's results, which the browser keeps, and the recorded ones. */
import { forGood, isNumber, isText } from '../state/storage.ts';
import { CONTENDERS, HEATS, kindOf } from './heats.ts';
import type { Contender, Timing, Timings } from './heats.ts';
import recorded from './recorded.json';

export interface Result extends Timing {
  source: 'browser' | 'server' | 'recorded';
  machine: string;
  /** The heat has run again since, without this contender. */
  isEarlier?: boolean;
}

export interface Outcome {
  results: Result[];
  /** What kept the heat's last run from being whole. */
  note: string;
}

export type Outcomes = Record<string, Outcome>;

export const labelled = ({ machine, timings }: Timings, source: Result['source']): Result[] =>
  timings.map((timing) => ({ ...timing, source, machine }));

export const RECORDED_ON = recorded.machine;
const RECORDED = labelled(recorded as Timings, 'recorded');

function isOutcome(value: unknown): value is Outcome {
  const { results, note } = Object(value);
  const isResult = ({ contender, median, low, high, machine }: Result): boolean =>
    Object.hasOwn(CONTENDERS, contender) && [median, low, high].every(isNumber) && isText(machine);
  return isText(note) && Array.isArray(results) && results.map(Object).every(isResult);
}

const outcomeOf = (heat: string): Outcome =>
  forGood.get(`race ${heat}`, isOutcome) ?? { results: [], note: '' };

export const loadOutcomes = (): Outcomes =>
  Object.fromEntries(HEATS.map((heat) => [heat, outcomeOf(heat)]));

export function saveNote(heat: string, note: string): void {
  forGood.set(`race ${heat}`, { ...outcomeOf(heat), note });
}

/** A contender's figure goes only when there is a newer one. The browser's figures start a run. */
export function saveResults(heat: string, newer: Result[]): void {
  const isNewRun = newer.some(({ source }) => source === 'browser');
  const kept = outcomeOf(heat)
    .results.filter((old) => !newer.some(({ contender }) => contender === old.contender))
    .map((old) => (isNewRun ? { ...old, isEarlier: true } : old));
  forGood.set(`race ${heat}`, { results: [...kept, ...newer], note: '' });
}

/** For a figure of code that has since changed. */
export function dropResult(heat: string, contender: Contender): void {
  const { results, note } = outcomeOf(heat);
  const others = results.filter((result) => result.contender !== contender);
  forGood.set(`race ${heat}`, { results: others, note });
}

/** The recorded figures stand in for a heat that has not run, and for native code where none has. */
export function withRecorded(heat: string, own: Result[]): Result[] {
  const all = RECORDED.filter((result) => result.heat === heat);
  if (own.length === 0) return all;
  if (own.some(({ source }) => source === 'server')) return own;
  return [...own, ...all.filter(({ contender }) => kindOf(contender) === 'native')];
}
