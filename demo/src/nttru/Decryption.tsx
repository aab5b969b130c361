import * as Plot from '@observablehq/plot';
import { nttruFailure } from 'nttkit/lab';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { at, largest, modulusText, powersOfX } from '../numbers.ts';
import { MAX_SEED } from '../random.ts';
import { choice, integer, useFigure } from '../state/figure.ts';
import { Chart } from '../ui/Chart.tsx';
import { Choice, Reseed } from '../ui/controls.tsx';
import { Figure, Stats, Verdict } from '../ui/Figure.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Tex } from '../ui/Tex.tsx';
import { SIZES, roundTrip } from './model.ts';

const RINGS = { roomy: { label: 'Toy: n = 12, q = 97', n: 12, q: 97 }, ...SIZES };
const FIELDS = { size: choice(RINGS, 'roomy'), seed: integer(1, 1, MAX_SEED) };
const SHOWN = 12;

export function Decryption(): ReactNode {
  const state = useFigure('decrypt', FIELDS);
  const size = RINGS[state.values.size];
  const { n, q } = size;
  const { seed } = state.values;
  const { f, g, h, r, m, c, seen, exact, decrypted } = useMemo(
    () => roundTrip(size, seed),
    [size, seed],
  );
  const bound = useMemo(() => (size === SIZES.real ? nttruFailure().log2Any : undefined), [size]);
  const room = q >> 1;
  const wrong = m.filter((x, i) => x !== decrypted[i]).length;
  const reach = 1.15 * Math.max(room, largest(exact));
  const dots = exact.map((x, i) => [i, x]);
  const options = (): Plot.PlotOptions => ({
    height: 220,
    marginLeft: 52,
    marginTop: 28,
    marginBottom: 40,
    x: { label: 'Coefficient', inset: 8, ticks: 5, tickFormat: 'd' },
    y: { label: '3gr + fm', domain: [-reach, reach], ticks: [-room, 0, room], tickFormat: 'd' },
    marks: [
      Plot.ruleY([-q / 2, q / 2], { strokeDasharray: '5 4' }),
      Plot.dot(dots, { r: n > SHOWN ? 1.5 : 4, fill: 'var(--u)' }),
      Plot.dot(
        dots.filter((dot) => Math.abs(at(dot, 1)) > room),
        { r: 8, stroke: 'var(--v)' },
      ),
    ],
  });
  return (
    <Figure
      state={state}
      title="Why decryption works"
      prose={
        <>
          <p>
            Alice draws a new <Tex>f</Tex> and <Tex>g</Tex> for this figure, and publishes{' '}
            <Tex>h = 3g/f</Tex>. Bob sends <Tex>c = hr + m</Tex>, where <Tex>r</Tex> and his message{' '}
            <Tex>m</Tex> are made of −1, 0 and 1. Alice multiplies by <Tex>f</Tex>, and gets{' '}
            <Tex>3gr + fm</Tex>. All four are small, so if <Tex>q</Tex> is large enough, reducing by
            it loses nothing.
          </p>
          <p>
            She gets the true values back by <em>centring</em>: she takes {q} from each remainder
            above {room}, so that {q - 1} stands for −1. That must come first, since {q} is no
            multiple of 3.
          </p>
          <p>
            She chose <Tex>f</Tex> as 1 plus a multiple of 3. So modulo 3, only <Tex>m</Tex> is
            left. Try <Tex>q = 13</Tex>, where coefficients cross the dashed lines and wrap around.
          </p>
        </>
      }
      controls={
        <>
          <Choice
            label="Size"
            options={RINGS}
            value={state.values.size}
            onChange={(next) => state.set({ size: next })}
          />
          <Reseed label="Another run" value={seed} onChange={(next) => state.set({ seed: next })} />
        </>
      }
    >
      <Rows
        label="A message there and back"
        caption={`Products are modulo ${modulusText(n, 'trinomial')}. The last two rows are centred.${n > SHOWN ? ` These are ${SHOWN} of the ${n} coefficients.` : ''}`}
        heads={powersOfX(SHOWN)}
        rows={[
          { name: 'f', values: f },
          { name: 'g', values: g },
          { name: `h mod ${q}`, values: h },
          { name: 'r', values: r },
          { name: 'm', values: m, tone: 'u' },
          { name: `c mod ${q}`, values: c },
          { name: '3gr + fm', values: exact },
          {
            name: `fc mod ${q}`,
            values: seen,
            toneOf: (i) => (seen[i] === exact[i] ? undefined : 'v'),
          },
          { name: 'mod 3', values: decrypted, toneOf: (i) => (decrypted[i] === m[i] ? 'u' : 'v') },
        ]}
      />
      <Chart label={`The coefficients of 3gr + fm, between lines at ±${room}`} options={options} />
      <Stats
        items={{
          Largest: largest(exact),
          Room: room,
          ...(bound !== undefined && {
            'Chance of failure, at most': (
              <>
                2<sup>−{Math.floor(-bound)}</sup>
              </>
            ),
          }),
        }}
      />
      <Verdict good={wrong === 0}>
        {wrong === 0
          ? 'The message is back.'
          : `Wrapping around spoils ${wrong} of the ${n} coefficients.`}
      </Verdict>
    </Figure>
  );
}
