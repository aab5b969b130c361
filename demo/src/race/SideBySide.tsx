import type { ReactNode } from 'react';
import { choice, useFigure } from '../state/figure.ts';
import { Choice } from '../ui/controls.tsx';
import { Figure } from '../ui/Figure.tsx';
import { Bars } from './Bars.tsx';
import { CONTENDERS, LABELS, PRODUCT_HEATS, SCHEME_HEATS } from './heats.ts';
import type { Contender } from './heats.ts';
import type { Result } from './results.ts';

const WORK = {
  products: { label: 'Products', heats: PRODUCT_HEATS },
  schemes: { label: 'Schemes', heats: SCHEME_HEATS },
};
const FIELDS = { work: choice(WORK, 'products'), contender: choice(CONTENDERS, 'simd128') };

export function SideBySide({ resultsOf }: { resultsOf(heat: string): Result[] }): ReactNode {
  const state = useFigure('compare', FIELDS);
  const { work, contender } = state.values;
  const all = WORK[work].heats.flatMap(resultsOf);
  const shown = all.filter((result) => result.contender === contender);
  const present = Object.keys(CONTENDERS).filter(
    (name) => name === contender || all.some((result) => result.contender === name),
  );
  return (
    <Figure
      state={state}
      title="One backend, every heat"
      prose={
        <>
          <p>
            Here are the same figures, turned the other way. The NTT wins twice: by doing less, and
            by doing it in all lanes of a vector at once. Choose a scalar backend to see the first
            alone.
          </p>
          <p>The schemes differ in their security, so the fastest is not the best.</p>
        </>
      }
      controls={
        <>
          <Choice
            label="Work"
            options={WORK}
            value={work}
            onChange={(next) => state.set({ work: next })}
          />
          <Choice<string>
            label="Contender"
            options={Object.fromEntries(present.map((name) => [name, name]))}
            value={contender}
            onChange={(next) => state.set({ contender: next as Contender })}
          />
        </>
      }
    >
      {shown.length > 0 ? (
        <Bars
          label={`Every heat on ${contender}`}
          results={shown}
          nameOf={({ heat }) => `${LABELS[heat]}`}
        />
      ) : (
        <p>{contender} has no figures for this work.</p>
      )}
      {shown.some(({ isEarlier }) => isEarlier) && <p className="small">† From an earlier run.</p>}
      {shown.some(({ source }) => source === 'recorded') && (
        <p className="small">* Recorded on another machine than yours.</p>
      )}
    </Figure>
  );
}
