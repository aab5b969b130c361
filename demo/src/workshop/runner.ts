/** What runs inside the sandbox. It gets there as text, so each function here stands alone. */

export interface Request {
  name: string;
  /** The arguments of each call. */
  calls: (number | number[])[][];
  /** How often to make each call. */
  count: number;
}

/** The student's code could send anything in place of these. */
export interface Outcome {
  /** A number, a list of them, or words for what came in their place. */
  value: unknown;
  /** For a short list as the first argument, all that was written to each of its places. */
  writes: unknown;
  milliseconds: unknown;
}

export type Reply =
  { outcomes: Outcome[] } | { printed: string } | { problem: string; line: number | undefined };

/** In the worker. Its first message has the code, and the port for all the others. */
export function serve(): void {
  const [MOST_LINES, WATCHED] = [30, 8];
  const scope = globalThis as unknown as {
    importScripts(url: string): void;
    define(console: object, name: string): unknown;
  };
  // The frame around the worker shares a thread with the page, and must not be flooded.
  Object.assign(scope, { postMessage: undefined });

  const plain = (x: unknown): unknown =>
    typeof x === 'number' ? x : x === undefined || x === null ? `${x}` : `a ${typeof x}`;
  const isList = (x: unknown): x is unknown[] => Array.isArray(x) || ArrayBuffer.isView(x);
  const words = (x: unknown): string => (isList(x) ? `[${x.join(', ')}]` : String(x));

  function call(run: (...args: unknown[]) => unknown, args: unknown[], count: number): Outcome {
    const copies = (): unknown[] => args.map((each) => (isList(each) ? each.slice() : each));
    const [given, writes] = [copies(), [] as unknown[][]];
    if (isList(given[0]) && given[0].length <= WATCHED) {
      given[0] = new Proxy(given[0], {
        set(list, key, value) {
          if (Object.hasOwn(list, key) && key !== 'length' && writes[Number(key)]?.length !== 99)
            (writes[Number(key)] ??= []).push(plain(value));
          return Reflect.set(list, key, value);
        },
      });
    }
    const start = performance.now();
    for (let i = 1; i < count; i++) run(...copies());
    const result = run(...given);
    const milliseconds = performance.now() - start;
    const value = isList(result) ? Array.from(result.slice(0, 1025), plain) : plain(result);
    return { value, writes, milliseconds };
  }

  function listen({ data: code, ports: [port] }: MessageEvent<string>): void {
    const reply = (message: Reply): void => port?.postMessage(message, []);
    let lines = 0;
    function log(...values: unknown[]): void {
      if (++lines <= MOST_LINES) reply({ printed: values.map(words).join(' ').slice(0, 300) });
      if (lines === MOST_LINES + 1) reply({ printed: `(and more than these ${MOST_LINES} lines)` });
    }
    port?.addEventListener('message', ({ data: { name, calls, count } }: MessageEvent<Request>) => {
      // A script of its own gives line numbers in every engine, which eval does not.
      const end = `return typeof ${name} === 'function' && ${name}; };`;
      const script = `self.define = function (console) { 'use strict'; ${code}\n;${end}`;
      const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
      try {
        scope.importScripts(url);
        const run = scope.define({ log, info: log, warn: log, error: log }, name);
        if (!run) throw new Error(`There is no function called ${name}.`);
        reply({ outcomes: calls.map((args) => call(run as () => unknown, args, count)) });
      } catch (error) {
        const after = `${(error as Error)?.stack}`.split(`${url}:`)[1];
        reply({ problem: String(error), line: after ? parseInt(after) : undefined });
      }
      URL.revokeObjectURL(url);
    });
    port?.start();
  }
  addEventListener('message', listen, { once: true });
}

/** In the frame. It starts the worker, and ends it when the page says so. */
export function host(): void {
  let worker: Worker | undefined;
  addEventListener('message', ({ source, data, ports }) => {
    if (source !== parent) return;
    if (worker) return worker.terminate();
    worker = new Worker(URL.createObjectURL(new Blob([data.runner], { type: 'text/javascript' })));
    worker.postMessage(data.code, [...ports]);
  });
}
