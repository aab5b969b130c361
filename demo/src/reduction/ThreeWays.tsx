import { traceReductions } from 'nttkit/lab';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { inverseOf, mod, term } from '../numbers.ts';
import { choice, integer, useFigure, within } from '../state/figure.ts';
import { Choice, Slider } from '../ui/controls.tsx';
import { Figure, Verdict } from '../ui/Figure.tsx';
import { Tex } from '../ui/Tex.tsx';

const R = 2 ** 16;
const MODULI = { 3329: '3329', 7681: '7681', 12289: '12289' };
const FIELDS = {
  q: choice<'3329' | '7681' | '12289'>(MODULI, '12289'),
  a: integer(9876, -32767, 32767),
  w: integer(1479, 0, 12288),
};

function sizeOf(result: number, remainder: number, q: number): string {
  if (result === remainder) return 'This time it is the remainder itself.';
  if (result >= 0 && result < q) return 'It lies from 0 to q − 1, but is not the remainder.';
  if (Math.abs(result) < q) return 'It is negative, and smaller than q.';
  return `It is ${(Math.abs(result) / q).toFixed(1)} times the size of q.`;
}

export function ThreeWays(): ReactNode {
  const state = useFigure('three', FIELDS);
  const q = Number(state.values.q);
  const { a } = state.values;
  const [w, problems] = within('w', state.values.w, q - 1);
  const { product, montgomery, barrett, kRed } = traceReductions({ q, a, b: w });
  const { k, m, high, low } = kRed;
  const qInverse = useMemo(() => inverseOf(q, R), [q]);
  const cards = [
    {
      name: 'Montgomery',
      idea: 'Take away the multiple of q that clears the low 16 bits, and drop them. That multiple is a·w/q modulo 2¹⁶, taken within ±2¹⁵.',
      lines: [
        `1/q \\equiv ${qInverse},\\ a\\,w \\equiv ${mod(product, R)}`,
        `${qInverse}\\cdot ${mod(product, R)} \\equiv ${montgomery.multiple}`,
        `${product} - ${term(montgomery.multiple)}\\cdot q`,
        `= ${montgomery.result}\\cdot 2^{16}`,
      ],
      result: montgomery.result,
      meaning: 'a\\,w/2^{16}',
      holds: mod(montgomery.result * R - product, q) === 0,
    },
    {
      name: 'Barrett',
      idea: 'Estimate the quotient from a stored w/q, and take away that many q.',
      lines: [
        `a\\cdot(w/q) \\approx ${barrett.quotient}`,
        `${product} - ${term(barrett.quotient)}\\cdot q`,
      ],
      result: barrett.result,
      meaning: 'a\\,w',
      holds: mod(barrett.result - product, q) === 0,
    },
    {
      name: 'K-RED',
      idea: `Cut the product at bit ${m}. As q = ${k} · ${2 ** m} + 1, ${k} · ${2 ** m} counts as −1.`,
      lines: [`${term(high)}\\cdot 2^{${m}} + ${low}`, `\\to ${k}\\cdot ${low} - ${term(high)}`],
      result: kRed.result,
      meaning: `${k}\\,a\\,w`,
      holds: mod(kRed.result - k * product, q) === 0,
    },
  ];

  return (
    <Figure
      state={state}
      title="One product, three ways"
      problems={problems}
      prose={
        <>
          <p>
            None of the three promises the remainder itself. Each promises a number within a bound
            that is congruent to it, two of them up to a fixed factor. K-RED does the least work,
            and has the loosest bound.
          </p>
          <p>That factor costs nothing: the table of twiddles is divided by it beforehand.</p>
        </>
      }
      controls={
        <>
          <Choice
            label="Modulus q"
            options={MODULI}
            value={state.values.q}
            onChange={(next) => state.set({ q: next, w: Math.min(w, +next - 1) })}
          />
          <Slider
            label="Value a"
            value={a}
            min={-32767}
            max={32767}
            onChange={(next) => state.set({ a: next })}
          />
          <Slider
            label="Twiddle w"
            value={w}
            max={q - 1}
            onChange={(next) => state.set({ w: next })}
          />
        </>
      }
    >
      <p className="formula">
        <Tex>{`a\\,w = ${a}\\cdot ${w} = ${product} \\equiv ${mod(product, q)} \\pmod{${q}}`}</Tex>
      </p>
      <div className="cards">
        {cards.map(({ name, idea, lines, result, meaning, holds }) => (
          <div className="card" key={name}>
            <h3>{name}</h3>
            <p className="idea">{idea}</p>
            {lines.map((line) => (
              <p key={line}>
                <Tex>{line}</Tex>
              </p>
            ))}
            <p className="big">{String(result).replace('-', '−')}</p>
            <p className="idea size">{sizeOf(result, mod(product, q), q)}</p>
            <Verdict good={holds}>
              congruent to <Tex>{meaning}</Tex>
            </Verdict>
          </div>
        ))}
      </div>
    </Figure>
  );
}
