/**
 * Runs a student's code. It is in a worker, so it has no page and can be stopped. The worker is in a
 * frame with no origin, so it has no storage, and inherits that frame's policy, so it has no network.
 */
import { host, serve } from './runner.ts';
import type { Outcome, Reply, Request } from './runner.ts';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:";
export const SECONDS = 5;

/** What the code did wrong, at a line of it if that is known. */
export class CodeError extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

export type Ask = (request: Request) => Promise<Outcome[]>;

interface Setting {
  code: string;
  signal: AbortSignal;
  onPrint?(line: string): void;
}

async function openFrame(): Promise<HTMLIFrameElement> {
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${host})()</script>`;
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  document.body.append(frame);
  await loaded;
  return frame;
}

/** The sandbox lasts as long as `use`, which asks one thing at a time. */
export async function withSandbox<T>(
  { code, signal, onPrint }: Setting,
  use: (ask: Ask) => Promise<T>,
): Promise<T> {
  const [frame, { port1, port2 }] = [await openFrame(), new MessageChannel()];
  frame.contentWindow?.postMessage({ runner: `(${serve})()`, code }, '*', [port2]);
  port1.start();

  function ask(request: Request): Promise<Outcome[]> {
    const done = new AbortController();
    const until = { signal: done.signal };
    const answer = new Promise<Outcome[]>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason), until);
      const late = `It was stopped after ${SECONDS} seconds. Does every loop come to an end?`;
      const limit = AbortSignal.timeout(1000 * SECONDS);
      limit.addEventListener('abort', () => reject(new CodeError(late)), until);
      function onReply({ data }: MessageEvent<Reply>): void {
        if ('printed' in data) onPrint?.(`${data.printed}`);
        else if ('outcomes' in data) resolve(request.calls.map((_, i) => Object(data.outcomes[i])));
        else reject(new CodeError(`${data.problem}`.slice(0, 300), Number(data.line) || undefined));
      }
      port1.addEventListener('message', onReply, until);
      port1.postMessage(request, []);
    });
    return answer.finally(() => done.abort());
  }

  try {
    return await use(ask);
  } finally {
    port1.close();
    frame.contentWindow?.postMessage('stop', '*');
    // Some browsers let a busy worker outlive its frame, so the frame first ends it.
    setTimeout(() => frame.remove(), 500);
  }
}
