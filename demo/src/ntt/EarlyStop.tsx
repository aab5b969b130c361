import type { ReactNode } from 'react';
import { at, range } from '../numbers.ts';
import { choice, useFigure } from '../state/figure.ts';
import { Choice } from '../ui/controls.tsx';
import { Figure } from '../ui/Figure.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { Tex } from '../ui/Tex.tsx';
import { factorLabels } from './factors.ts';
import { REAL_RINGS, traceOf } from './rings.ts';
import type { NamedRing } from './rings.ts';

const FIELDS = { ring: choice(REAL_RINGS, 'ml-kem') };

export function EarlyStop(): ReactNode {
  const state = useFigure('stop', FIELDS);
  const ring: NamedRing = REAL_RINGS[state.values.ring];
  const { n, q, polynomial } = ring;
  const levels = factorLabels(traceOf(ring, range(n)), ring).slice(1);
  const blocks = at(levels, -1).length;
  const degree = n / blocks;
  const row = (count: number, first?: string): ReactNode => {
    const order = (polynomial === 'trinomial' ? 3 : 2) * count;
    const fits = (q - 1) % order === 0;
    return (
      <tr key={count} className={fits ? undefined : 'v'}>
        <td>{count}</td>
        <td>{first ?? 'none'}</td>
        <td>{order}</td>
        <td>{fits ? `✓ ${(q - 1) / order}` : `✗ ${((q - 1) / order).toFixed(1)}`}</td>
      </tr>
    );
  };

  return (
    <Figure
      state={state}
      title="Why stop early?"
      prose={
        <>
          <p>
            Each split takes a root of the twiddle before it, so it needs a root of unity of a
            higher order. Modulo a prime, one exists only if that order divides <Tex>q - 1</Tex>.
          </p>
          <p>
            A smaller <Tex>q</Tex> means smaller keys. ML-KEM and NTTRU take one, and accept tiny
            polynomials at the leaves.
          </p>
        </>
      }
      controls={
        <Choice
          label="Scheme"
          options={REAL_RINGS}
          value={state.values.ring}
          onChange={(next) => state.set({ ring: next })}
        />
      }
    >
      <Scroller label="Levels of the factor tree">
        <table>
          <thead>
            <tr>
              {['Factors', 'The first', 'Order needed', `${q - 1} ÷ order`].map((head) => (
                <th key={head}>{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {levels.map((factors) => row(factors.length, factors[0]))}
            {degree > 1 && row(n)}
          </tbody>
        </table>
      </Scroller>
      <p role="status">
        {degree === 1
          ? `With q = ${q}, ${ring.label} splits all the way, into ${blocks} single values.`
          : `With q = ${q}, ${ring.label} stops at ${blocks} factors of degree ${degree}. Each pair of remainders is then multiplied by hand, in ${degree} × ${degree} terms.`}
      </p>
    </Figure>
  );
}
