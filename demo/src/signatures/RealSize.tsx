import * as Plot from '@observablehq/plot';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { show } from '../numbers.ts';
import { choice, text, useFigure } from '../state/figure.ts';
import { Chart } from '../ui/Chart.tsx';
import { Choice, TextField } from '../ui/controls.tsx';
import { Figure, Stats, Verdict } from '../ui/Figure.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Tex } from '../ui/Tex.tsx';
import { SETS, SIGNATURES } from './signing.ts';
import type { Order, Signed } from './signing.ts';

const FIELDS = { set: choice<Order['set']>(SETS, '44'), message: text() };
/** Milliseconds without a keystroke. */
const PAUSE = 200;

/** The latest result, which stays while the next is made. */
function useSignatures({ set, message }: Order): [Signed | undefined, isBusy: boolean] {
  const [done, setDone] = useState<{ signed?: Signed; order: string }>();
  useEffect(() => {
    let worker: Worker | undefined;
    const order = `${set} ${message}`;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('message', ({ data }) => setDone({ signed: data, order }));
      worker.addEventListener('error', () => setDone({ order }));
      worker.postMessage({ set, message }, []);
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [set, message]);
  return [done?.signed?.set === set ? done.signed : undefined, done?.order !== `${set} ${message}`];
}

export function RealSize(): ReactNode {
  const state = useFigure('real', FIELDS);
  const { set, message = 'I owe Bob a coffee' } = state.values;
  const { scheme, beta, l, bits } = SETS[set];
  const gamma1 = 2 ** (bits - 1);
  const [signed, isBusy] = useSignatures({ set, message });
  const bins = (signed?.counts ?? []).map((count, i) => ({
    from: beta * i,
    to: beta * (i + 1),
    count,
  }));
  const options = (): Plot.PlotOptions => ({
    height: 220,
    marginTop: 28,
    marginBottom: 40,
    x: {
      label: 'Distance from the mask’s edge',
      domain: [0, 8 * beta],
      ticks: [0, beta, 4 * beta, 8 * beta],
      tickFormat: 'd',
    },
    y: { label: 'Coefficients of z', ticks: 4, tickFormat: 'd' },
    marks: [
      Plot.rectY(bins, { x1: 'from', x2: 'to', y: 'count', fill: 'var(--u)', inset: 1 }),
      Plot.ruleX([beta], { strokeDasharray: '5 4' }),
      Plot.ruleY([0]),
    ],
  });
  return (
    <Figure
      state={state}
      title="The gap in real signatures"
      prose={
        <>
          <p>
            nttkit signs your message {SIGNATURES} times, and we read <Tex>z</Tex> out of each
            signature. The masks reach ±{show(gamma1)}, and <Tex>cs</Tex> at most ±{beta}.
          </p>
          <p>
            Look at the very edge: the last {beta} values are empty. That is where the attempts went
            that nobody will ever see.
          </p>
        </>
      }
      controls={
        <>
          <Choice
            label="Parameter set"
            options={SETS}
            value={set}
            onChange={(next) => state.set({ set: next })}
          />
          <TextField
            label="Your message"
            value={message}
            onChange={(next) => state.set({ message: next })}
          />
        </>
      }
    >
      <Chart
        label={`Coefficients near the edge, in steps of ${beta}: ${bins.map(({ count }) => count).join(', ')}`}
        options={options}
      />
      <Stats
        items={{
          'Largest z': signed ? show(signed.largest) : '…',
          'Must be below': show(gamma1 - beta),
          'Attempts that pass this test': `${Math.round(100 * ((2 * (gamma1 - beta) - 1) / (2 * gamma1)) ** (256 * l))}%`,
          'Bytes of signature': scheme.lengths.signature,
        }}
      />
      {isBusy ? (
        <p>Signing…</p>
      ) : signed ? (
        <Verdict good={signed.isValid}>
          All {SIGNATURES} verify, and none does once a “!” is added to the message.
        </Verdict>
      ) : (
        <Notice>The signer could not be loaded.</Notice>
      )}
    </Figure>
  );
}
