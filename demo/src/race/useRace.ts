/** Runs heats one after another, so that the browser and the server never compete for the machine. */
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../numbers.ts';
import { onOtherTab } from '../state/storage.ts';
import { passedCode } from '../workshop/passed.ts';
import { OWN_HEAT, timingsOf } from './heats.ts';
import type { Peer } from './heats.ts';
import { labelled, loadOutcomes, saveNote, saveResults } from './results.ts';
import type { Outcomes, Result } from './results.ts';
import type { Order, Reply } from './worker.ts';

/** Only `npm run demo` has a server that can load the addon. */
export const HAS_SERVER = import.meta.env.MODE === 'development';

/** A busy server is asked this often, a second apart. */
const TRIES = 4;
const BUSY = 429;

export interface Race {
  outcomes: Outcomes;
  /** Undefined unless a race is running. The first of `left` is the heat at hand. */
  progress: { left: readonly string[]; of: number } | undefined;
  start(heats: readonly string[], peers: readonly Peer[]): void;
  cancel(): void;
}

/** Each heat has a worker to itself, so that one that fails or is cancelled leaves nothing behind. */
function inWorker(order: Order, signal: AbortSignal): Promise<Result[]> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Result[]>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if ('problem' in data) reject(new Error(data.problem));
      else resolve(labelled({ machine: navigator.userAgent, timings: data.timings }, 'browser'));
    });
    worker.addEventListener('error', () => reject(new Error('its code could not be loaded')));
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.postMessage(order, []);
  }).finally(() => worker.terminate());
}

async function onServer(heat: string, signal: AbortSignal, tries = TRIES): Promise<Result[]> {
  const response = await fetch(`race/${heat}`, { method: 'POST', signal });
  if (response.ok) return labelled(await response.json(), 'server');
  if (response.status !== BUSY || tries === 1) throw new Error(await response.text());
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return onServer(heat, signal, tries - 1);
}

/** The workshop's product, if one has passed. Its code is fetched only then. */
async function inSandbox(heat: string, signal: AbortSignal): Promise<Result[]> {
  const code = heat === OWN_HEAT ? passedCode() : undefined;
  if (code === undefined) return [];
  const { timeProduct } = await import('../workshop/timing.ts');
  const timings = timingsOf(heat, await timeProduct(code, signal));
  return labelled({ machine: navigator.userAgent, timings }, 'browser');
}

async function runAndSave(order: Order, signal: AbortSignal): Promise<void> {
  const { heat } = order;
  let [failure, cancelled] = ['This heat failed', 'Cancelled. These are the figures from before.'];
  const onCancel = (): void => saveNote(heat, cancelled);
  signal.addEventListener('abort', onCancel);
  try {
    const results = await inWorker(order, signal);
    saveResults(heat, results);
    [failure, cancelled] = ['Your product was not timed', 'Cancelled before all contenders ran.'];
    saveResults(heat, [...results, ...(await inSandbox(heat, signal))]);
    failure = 'The server did not time the native backends';
    if (HAS_SERVER) saveResults(heat, await onServer(heat, signal));
  } catch (error) {
    if (!signal.aborted) saveNote(heat, `${failure}: ${messageOf(error)}`);
  }
  signal.removeEventListener('abort', onCancel);
}

export function useRace(): Race {
  const [outcomes, setOutcomes] = useState(loadOutcomes);
  const [progress, setProgress] = useState<Race['progress']>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => onOtherTab(() => setOutcomes(loadOutcomes())), []);
  useEffect(() => {
    const cancel = (): void => running.current?.abort();
    addEventListener('pagehide', cancel);
    return () => {
      removeEventListener('pagehide', cancel);
      cancel();
    };
  }, []);

  async function start(heats: readonly string[], peers: readonly Peer[]): Promise<void> {
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    for (const [done, heat] of heats.entries()) {
      if (signal.aborted) break;
      setProgress({ left: heats.slice(done), of: heats.length });
      await runAndSave({ heat, peers }, signal);
      setOutcomes(loadOutcomes());
    }
    running.current = undefined;
    setProgress(undefined);
  }

  return { outcomes, progress, start, cancel: () => running.current?.abort() };
}
