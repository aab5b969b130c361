/** One step: its editor, its Run button, and what came of that. */
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { messageOf } from '../numbers.ts';
import { OWN_HEAT } from '../race/heats.ts';
import { text, useFigure } from '../state/figure.ts';
import { checkpoint, getParameter, subscribe } from '../state/location.ts';
import { Figure, Verdict } from '../ui/Figure.tsx';
import { check } from './check.ts';
import type { Report } from './check.ts';
import { CodeEditor, MOST_CHARACTERS } from './CodeEditor.tsx';
import { Difference } from './Difference.tsx';
import { NAMES, STEPS } from './steps.ts';
import type { Name } from './steps.ts';

const FIELDS = { code: text(MOST_CHARACTERS) };

/** As its editor shows it. */
const codeOf = (name: Name): string =>
  FIELDS.code.parse(getParameter(`${name}.code`) ?? STEPS[name].stub) ?? STEPS[name].stub;

interface Run {
  /** What was run, which the report is about. */
  inputs: string;
  printed: string[];
  report?: Report;
}

interface BenchProps {
  name: Name;
  seed: number;
  children: ReactNode;
}

export function Bench({ name, seed, children }: BenchProps): ReactNode {
  const state = useFigure(name, FIELDS);
  const { title, hints, solution } = STEPS[name];
  const number = NAMES.indexOf(name) + 1;
  const codes = (): string[] => NAMES.slice(0, number).map(codeOf);
  const inputs = useSyncExternalStore(subscribe, () => JSON.stringify([seed, codes()]));
  const [run, setRun] = useState<Run>();
  const running = useRef<AbortController>(undefined);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => () => running.current?.abort(), []);
  useEffect(() => {
    if (run?.report) result.current?.scrollIntoView({ block: 'nearest' });
  }, [run?.report]);

  async function start(): Promise<void> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const printed: string[] = [];
    setRun({ inputs, printed: [] });
    const report = await check(codes(), seed, signal, (line) => printed.push(line)).catch(
      (error: unknown): Report => ({
        isRight: false,
        words: `It could not run: ${messageOf(error)}`,
      }),
    );
    if (!signal.aborted) setRun({ inputs, printed, report });
  }

  function takeSolution(): void {
    checkpoint(name);
    state.set({ code: solution });
  }

  const { report } = run ?? {};
  const isCurrent = run?.inputs === inputs;
  return (
    <Figure
      state={state}
      title={`${number}. ${title}`}
      prose={children}
      controls={
        <div className="help">
          {hints.map((hint, i) => (
            <details key={hint}>
              <summary>Hint {i + 1}</summary>
              {hint}
            </details>
          ))}
        </div>
      }
    >
      <CodeEditor
        label={`Code of step ${number}`}
        code={codeOf(name)}
        onChange={(code) => state.set({ code })}
        onRun={start}
      />
      <div className="pair">
        <Button className="pill main" onPress={start}>
          Run
        </Button>
        <span className="small">
          {report && !isCurrent
            ? 'The code or the seed has changed since this run:'
            : 'Or press Ctrl+Enter'}
        </span>
      </div>
      <div role="status" ref={result} className="report">
        {run && !report && <p>Running…</p>}
        {report && <Verdict good={report.isRight}>{report.words}</Verdict>}
        {report?.isRight && name === 'multiply' && (
          <p>
            <a href={`#/race?race.schemes=&race.products=${OWN_HEAT}&at=race`}>
              Race it against the backends
            </a>
          </p>
        )}
      </div>
      {run && run.printed.length > 0 && <pre className="printed">{run.printed.join('\n')}</pre>}
      {report?.divergence && <Difference {...report.divergence} />}
      <details className="solution">
        <summary>Show a solution</summary>
        <pre>{solution}</pre>
        <Button className="pill" onPress={takeSolution}>
          Use this solution
        </Button>
      </details>
    </Figure>
  );
}
