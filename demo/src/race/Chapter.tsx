import type { ReactNode } from 'react';
import { Button, Label, ProgressBar } from 'react-aria-components';
import { subset, useFigure } from '../state/figure.ts';
import { Checks } from '../ui/controls.tsx';
import { Figure } from '../ui/Figure.tsx';
import { download } from './export.ts';
import { Heat } from './Heat.tsx';
import { PRODUCT_HEATS, RING, SCHEDULE, SCHEME_HEATS } from './heats.ts';
import { HAS_SERVER, useRace } from './useRace.ts';
import type { Race, Result } from './useRace.ts';

const FIELDS = {
  schemes: subset(SCHEME_HEATS, SCHEME_HEATS),
  products: subset(PRODUCT_HEATS, PRODUCT_HEATS),
};

const named = (names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, name]));

function Heats({
  title,
  names,
  results,
}: {
  title: string;
  names: readonly string[];
  results: Result[];
}): ReactNode {
  const shown = results.filter(({ heat }) => names.includes(heat));
  if (shown.length === 0) return undefined;
  const domain: [number, number] = [
    Math.min(...shown.map(({ low }) => low)) / 2,
    Math.max(...shown.map(({ high }) => high)),
  ];
  return (
    <>
      <p className="kicker">{title}</p>
      <div className="heats">
        {names
          .filter((name) => shown.some(({ heat }) => heat === name))
          .map((name) => (
            <Heat
              key={name}
              name={name}
              results={shown.filter(({ heat }) => heat === name)}
              domain={domain}
            />
          ))}
      </div>
    </>
  );
}

function Progress({ done, of, heat }: NonNullable<Race['progress']>): ReactNode {
  return (
    <ProgressBar className="slider" value={done} maxValue={of}>
      <Label>
        Heat {done + 1} of {of}: {heat}
      </Label>
      <div className="track">
        <div className="fill" style={{ width: `${(100 * done) / of}%` }} />
      </div>
    </ProgressBar>
  );
}

export default function Chapter(): ReactNode {
  const state = useFigure('race', FIELDS);
  const { schemes, products } = state.values;
  const heats = [...schemes, ...products];
  const race = useRace();
  const results = race.results.filter(({ heat }) => heats.includes(heat));
  const native = results.find(({ source }) => source !== 'browser');

  return (
    <>
      <p className="lede">
        The same C code runs as WebAssembly in this page and as native code in Node, with vectors
        and without. Beside it run noble, a pure JavaScript library, and this browser’s own ML-KEM
        if it has one.
      </p>
      <Figure
        state={state}
        title="On your machine"
        problems={race.problems}
        prose={
          <p>
            The contenders warm up, then take turns for {SCHEDULE.rounds} rounds, and their outputs
            are checked. A bar is the median, its whisker spans the middle half of the rounds, and
            shorter is faster. The scale is logarithmic. Keep this tab in front.
          </p>
        }
        controls={
          <>
            <Checks
              label="Schemes"
              options={named(SCHEME_HEATS)}
              value={schemes}
              onChange={(next) => state.set({ schemes: next })}
            />
            <Checks
              label="Multiplication"
              options={named(PRODUCT_HEATS)}
              value={products}
              onChange={(next) => state.set({ products: next })}
            />
          </>
        }
      >
        <div className="choice">
          <Button
            className="pill main"
            isDisabled={!race.progress && heats.length === 0}
            onPress={race.progress ? race.cancel : () => race.start(heats)}
          >
            {race.progress ? 'Cancel' : 'Start the race'}
          </Button>
          {(['json', 'csv'] as const).map((format) => (
            <Button
              key={format}
              className="pill"
              isDisabled={results.length === 0}
              onPress={() => download(results, format)}
            >
              Export {format.toUpperCase()}
            </Button>
          ))}
        </div>
        {race.progress && <Progress {...race.progress} />}
        <p className="legend">
          <span>
            <span aria-hidden="true" style={{ color: 'var(--u)' }}>
              ■
            </span>{' '}
            nttkit in this browser
          </span>
          <span>
            <span aria-hidden="true" style={{ color: 'var(--v)' }}>
              {HAS_SERVER ? '■' : '□'}
            </span>{' '}
            nttkit in Node
          </span>
          <span>
            <span aria-hidden="true" style={{ color: 'var(--muted)' }}>
              ■
            </span>{' '}
            Others in this browser
          </span>
        </p>
        {native && (
          <p className="small">
            {HAS_SERVER
              ? `The native backends are measured live by the local server: ${native.machine}.`
              : `* Recorded on another machine, so not comparable with yours: ${native.machine}. Under “npm run demo” they are measured live.`}
          </p>
        )}
        {results.length === 0 && !race.progress && (
          <p>
            {heats.length === 0
              ? 'Choose something to race.'
              : 'Nothing is measured yet. Each heat takes a second or two.'}
          </p>
        )}
        <Heats title="A whole exchange, both sides" names={schemes} results={results} />
        <Heats
          title={`One product, n = ${RING.n} and q = ${RING.q}. In this ring only ntt and k-red use vectors.`}
          names={products}
          results={results}
        />
      </Figure>
    </>
  );
}
