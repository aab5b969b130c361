import { useState } from 'react';
import type { ReactNode } from 'react';
import { Button, Label, ProgressBar } from 'react-aria-components';
import { choice, subset } from '../state/figure.ts';
import type { FigureState } from '../state/figure.ts';
import { Checks, Choice } from '../ui/controls.tsx';
import { Figure, Legend } from '../ui/Figure.tsx';
import { Glossary } from '../ui/Glossary.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Bars } from './Bars.tsx';
import { download } from './export.ts';
import {
  CONTENDERS,
  GROUPS,
  HEATS,
  LABELS,
  PEERS,
  RING_HEATS,
  SCHEDULE,
  SCHEME_HEATS,
} from './heats.ts';
import { RECORDED_ON } from './results.ts';
import type { Result } from './results.ts';
import { HAS_SERVER } from './useRace.ts';
import type { Race } from './useRace.ts';

const VIEWS = { own: 'Yours, where you have run them', recorded: 'Only the recorded ones' };

const TONES = { Recorded: '', Yours: 'u', Waiting: '', Running: 'now' };
const MEANINGS = Object.fromEntries(
  Object.entries(CONTENDERS).map(([name, [, meaning]]) => [name, meaning]),
);

export const FIELDS = {
  schemes: subset(SCHEME_HEATS, SCHEME_HEATS),
  products: subset(RING_HEATS, RING_HEATS),
  peers: subset(PEERS, PEERS),
  view: choice(VIEWS, 'own'),
};

interface TrackProps {
  state: FigureState<typeof FIELDS>;
  race: Race;
  resultsOf(heat: string): Result[];
}

function Progress({ left, of }: NonNullable<Race['progress']>): ReactNode {
  const done = of - left.length;
  return (
    <ProgressBar className="slider" value={done} maxValue={of}>
      <Label>
        Heat {done + 1} of {of}: {LABELS[left[0] ?? '']}. Keep this tab in front.
      </Label>
      <div className="track">
        <div className="fill" style={{ width: `${(100 * done) / of}%` }} />
      </div>
    </ProgressBar>
  );
}

export function Track({ state, race, resultsOf }: TrackProps): ReactNode {
  const { schemes, products, peers, view } = state.values;
  const { progress, outcomes } = race;
  const [isChoosing, setChoosing] = useState(false);
  const chosen = [...schemes, ...products];
  const results = chosen.flatMap(resultsOf);
  const server = results.find(({ source, isEarlier }) => source === 'server' && !isEarlier);

  function choose(heats: readonly string[]): void {
    if (heats.length === 0) setChoosing(true);
    const among = (all: string[]): string[] =>
      all.every((heat) => heats.includes(heat)) ? all : all.filter((heat) => heats.includes(heat));
    state.set({ schemes: among(SCHEME_HEATS), products: among(RING_HEATS) });
  }
  function start(heats: readonly string[]): void {
    state.set({ view: 'own' });
    race.start(heats, peers);
  }

  function card(heat: string): ReactNode {
    const shown = resultsOf(heat);
    const place = progress?.left.indexOf(heat) ?? -1;
    const source = shown.some((result) => result.source === 'browser') ? 'Yours' : 'Recorded';
    const status = place < 0 ? source : place === 0 ? 'Running' : 'Waiting';
    const note = place < 0 && view === 'own' && outcomes[heat]?.note;
    return (
      <div className="card heat" key={heat} data-heat={heat}>
        <div className="title">
          <h4>{LABELS[heat]}</h4>
          <span className={`tag ${TONES[status]}`}>{status}</span>
          <Button
            className="pill"
            aria-label={`Run ${LABELS[heat]}`}
            isPending={progress !== undefined}
            onPress={() => start([heat])}
          >
            Run
          </Button>
        </div>
        {note && <Notice>{note}</Notice>}
        <Bars label={`${LABELS[heat]}`} results={shown} nameOf={({ contender }) => contender} />
      </div>
    );
  }

  return (
    <Figure
      state={state}
      title="Every backend"
      isWide
      prose={
        <div className="choice">
          <Button
            className="pill main"
            isPending={progress !== undefined}
            isDisabled={chosen.length === 0}
            onPress={() => start(chosen)}
          >
            Start the race
          </Button>
          <Button className="pill" onPress={() => choose(HEATS)}>
            All heats
          </Button>
          <Button className="pill" onPress={() => choose([])}>
            None
          </Button>
        </div>
      }
      controls={
        <>
          {progress && (
            <div className="running">
              <Progress {...progress} />
              <Button className="pill" onPress={race.cancel}>
                Cancel
              </Button>
            </div>
          )}
          <details
            open={isChoosing}
            onToggle={({ currentTarget }) => setChoosing(currentTarget.open)}
          >
            <summary>
              Choose heats and contenders ({chosen.length} of {HEATS.length} heats)
            </summary>
            <div className="controls">
              {Object.values(GROUPS).map(({ title, heats }) => (
                <Checks
                  key={title}
                  label={title}
                  options={heats as Record<string, string>}
                  value={chosen}
                  onChange={choose}
                />
              ))}
              <Checks
                label="Other contenders, fetched when they run"
                options={{ noble: 'noble', WebCrypto: 'WebCrypto' }}
                value={peers}
                onChange={(next) => state.set({ peers: next })}
              />
              <Choice
                label="Results"
                options={VIEWS}
                value={view}
                onChange={(next) => state.set({ view: next })}
              />
            </div>
          </details>
          <details>
            <summary>What do avx2, simd128 and the other names mean?</summary>
            <Glossary items={MEANINGS} />
          </details>
        </>
      }
    >
      <Legend
        items={[
          ['■', 'v', 'nttkit as native code'],
          ['■', 'u', 'nttkit as a page runs it'],
          ['■', 'good', 'Your own code'],
          ['■', 'muted', 'Others'],
        ]}
      />
      <p className="small">
        {results.some(({ source }) => source === 'recorded') &&
          `* Striped bars are recorded, on another machine than yours: ${RECORDED_ON}. `}
        {results.some(({ isEarlier }) => isEarlier) &&
          '† These are from an earlier run of the heat. '}
        {server && `The local server timed the native backends: ${server.machine}. `}
        {!HAS_SERVER && 'A page cannot run native code, but “npm run demo” times that too. '}
        Contenders take turns for {SCHEDULE.rounds} rounds, and their outputs are checked. A time is
        the median, and a ratio compares it with the fastest.
      </p>
      {chosen.length === 0 && <p>Choose something to race.</p>}
      {Object.values(GROUPS).map(({ title, work, heats }) => {
        const shown = chosen.filter((heat) => heat in heats);
        return (
          shown.length > 0 && (
            <div className="group" key={title}>
              <h3>{title}</h3>
              <p className="small">{work}</p>
              <div className="heats">{shown.map(card)}</div>
            </div>
          )
        );
      })}
      <div className="choice">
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
    </Figure>
  );
}
