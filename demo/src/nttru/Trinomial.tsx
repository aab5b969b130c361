import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { FactorTree } from '../ntt/FactorTree.tsx';
import { factorConstants, factorLabels } from '../ntt/factors.ts';
import { traceOf } from '../ntt/rings.ts';
import { at, range } from '../numbers.ts';
import { choice, integer, useFigure, within } from '../state/figure.ts';
import { Choice, Slider } from '../ui/controls.tsx';
import { Figure, Verdict } from '../ui/Figure.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { Tex } from '../ui/Tex.tsx';
import { SIZES } from './model.ts';

const FIELDS = { size: choice(SIZES, 'toy'), leaf: integer(0, 0, 255) };

export function Trinomial(): ReactNode {
  const state = useFigure('tree', FIELDS);
  const size = SIZES[state.values.size];
  const { n, q } = size;
  const trace = useMemo(() => traceOf(size, range(size.n)), [size]);
  const [labels, constants] = [factorLabels(trace, size), factorConstants(trace, q)];
  const depth = constants.length;
  const [leaf, problems] = within('leaf', state.values.leaf, n / 3 - 1);
  const [zeta = 0, other = 0] = at(constants, 0);
  const splits = constants.map((level, i) => {
    const node = leaf >> (depth - 1 - i);
    const gamma = at(level, node);
    return {
      taken: at(at(labels, i + 1), node),
      left: at(at(labels, i + 1), node ^ 1),
      gamma,
      square: gamma ** 2 % q,
    };
  });
  const holds =
    (zeta + other) % q === 1 &&
    (zeta * other) % q === 1 &&
    splits.slice(1).every(({ square }, i) => square === at(splits, i).gamma);
  return (
    <Figure
      state={state}
      title="A trinomial’s tree"
      problems={problems}
      prose={
        <>
          <p>
            Powers of two jump from 512 to 1024. To get 768, NTTRU works modulo{' '}
            <Tex>{'X^n - X^{n/2} + 1'}</Tex>. Its first split needs two numbers whose sum and
            product are both 1. Modulo {q} they are {zeta} and {other}.
          </p>
          <p>
            From there on, each split takes a square root, as in <a href="#/ntt">chapter 2</a>. The
            halving ends at {n / 3} factors <Tex>{'X^3 - \\gamma'}</Tex>. Follow the way to any of
            them.
          </p>
        </>
      }
      controls={
        <>
          <Choice
            label="Size"
            options={SIZES}
            value={state.values.size}
            onChange={(next) => state.set({ size: next, leaf: undefined })}
          />
          <Slider
            label="Leaf"
            value={leaf}
            max={n / 3 - 1}
            onChange={(next) => state.set({ leaf: next })}
          />
        </>
      }
    >
      {size === SIZES.toy && (
        <FactorTree labels={labels} n={n / 2} q={q} node={{ level: depth, index: leaf }} />
      )}
      <Scroller label="The way to the leaf">
        <table>
          <thead>
            <tr>
              {['Split', 'Factor taken', 'The other', `Why, modulo ${q}`].map((head) => (
                <th key={head}>{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {splits.map(({ taken, left, gamma, square }, i) => (
              <tr key={i}>
                <td>{i + 1}</td>
                <td className={i === depth - 1 ? 'now' : 'u'}>{taken}</td>
                <td>{left}</td>
                <td>
                  {i === 0 ? `${zeta} · ${other} ≡ ${(zeta * other) % q}` : `${gamma}² ≡ ${square}`}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Verdict good={holds}>Each pair multiplies to the factor above it.</Verdict>
    </Figure>
  );
}
