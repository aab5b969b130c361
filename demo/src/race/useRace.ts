/** Runs heats one after another, so that the browser and the server never compete for the machine. */
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../numbers.ts';
import type { Timing, Timings } from './heats.ts';
import recorded from './recorded.json';
import type { Reply } from './worker.ts';

/** Only `npm run demo` has a server that can load the addon. */
export const HAS_SERVER = import.meta.env.MODE === 'development';

export interface Result extends Timing {
  source: 'browser' | 'server' | 'recorded';
  machine: string;
}

export interface Race {
  results: Result[];
  /** Undefined unless a race is running. */
  progress: { done: number; of: number; heat: string } | undefined;
  problems: string[];
  start(heats: readonly string[]): void;
  cancel(): void;
}

const label = ({ machine, timings }: Timings, source: Result['source']): Result[] =>
  timings.map((timing) => ({ ...timing, source, machine }));

const RECORDED = HAS_SERVER ? [] : label(recorded, 'recorded');

function inWorker(worker: Worker, heat: string, signal: AbortSignal): Promise<Result[]> {
  return new Promise((resolve, reject) => {
    const onReply = ({ data }: MessageEvent<Reply>): void => {
      if ('problem' in data) reject(new Error(data.problem));
      else resolve(label({ machine: navigator.userAgent, timings: data.timings }, 'browser'));
    };
    worker.addEventListener('message', onReply, { once: true });
    worker.addEventListener('error', () => reject(new Error('the worker did not start')), {
      once: true,
    });
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    worker.postMessage(heat, []);
  });
}

async function onServer(heat: string, signal: AbortSignal): Promise<Result[]> {
  const response = await fetch(`race/${heat}`, { method: 'POST', signal });
  if (!response.ok) throw new Error(await response.text());
  return label(await response.json(), 'server');
}

export function useRace(): Race {
  const [measured, setMeasured] = useState<Result[]>([]);
  const [progress, setProgress] = useState<Race['progress']>();
  const [problems, setProblems] = useState<string[]>([]);
  const running = useRef<AbortController>(undefined);
  const cancel = (): void => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);

  async function run(heats: readonly string[], signal: AbortSignal): Promise<void> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const add = (results: Result[]): void => setMeasured((before) => [...before, ...results]);
    const report = (what: string, error: unknown): void => {
      if (!signal.aborted) setProblems((before) => [...before, `${what}: ${messageOf(error)}`]);
    };
    try {
      let useServer = HAS_SERVER;
      for (const [done, heat] of heats.entries()) {
        signal.throwIfAborted();
        setProgress({ done, of: heats.length, heat });
        add(await inWorker(worker, heat, signal));
        try {
          if (useServer) add(await onServer(heat, signal));
        } catch (error) {
          report('The native backends are left out', error);
          useServer = false;
        }
      }
    } catch (error) {
      report('The race stopped', error);
    } finally {
      worker.terminate();
      setProgress(undefined);
    }
  }

  function start(heats: readonly string[]): void {
    running.current = new AbortController();
    setMeasured([]);
    setProblems([]);
    void run(heats, running.current.signal);
  }

  return { results: [...RECORDED, ...measured], progress, problems, start, cancel };
}
