import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { at, show, sum } from '../numbers.ts';
import { integer, useFigure, within } from '../state/figure.ts';
import { Slider } from '../ui/controls.tsx';
import { Figure, Verdict } from '../ui/Figure.tsx';
import { Player } from '../ui/Player.tsx';
import { LEAVES, PROBABILITIES, TABLES, coinsUsed, gaussianSamples, walk } from './samplers.ts';
import { Tree } from './Tree.tsx';

const COUNT = 256;
const K = 4;
const FIELDS = { sample: integer(0, 0, COUNT - 1), step: integer(2, 0, LEAVES.length) };

export function Coins(): ReactNode {
  const state = useFigure('coins', FIELDS);
  const samples = useMemo(() => gaussianSamples(1, COUNT), []);
  const { value, coins, depth } = at(samples, state.values.sample);
  const last = Math.max(depth, 2 * K);
  const [step, problems] = within('step', state.values.step, last);
  const tossed = coins.slice(0, step);
  const { nodes, magnitude } = walk(tossed);
  const isNegative = coins[coinsUsed(depth)] === 1;
  const [plus, minus] = [tossed.slice(0, K), tossed.slice(K, 2 * K)];
  const shown = (some: number[], count: number): string =>
    [...some, ...'·'.repeat(count - some.length)].join(' ');
  const slow = samples.flatMap((sample, i) => (sample.depth > TABLES[0] ? [i] : []));
  const choose = (next: number): void =>
    state.set({ sample: next, step: Math.max(at(samples, next).depth, 2 * K) });
  const example = at(PROBABILITIES, 1);

  return (
    <Figure
      state={state}
      title="The same coins, two samplers"
      problems={problems}
      prose={
        <>
          <p>
            Knuth and Yao walk down a tree, left for 0 and right for 1, until they meet a leaf. A
            value has a leaf in level i if its probability has a 1 in binary place i. The
            probability of ±1 is {example.toFixed(3)}, or{' '}
            <code>{example.toString(2).slice(0, 10)}…</code> in binary.
          </p>
          <p>
            The binomial sampler ψ<sub>k</sub> (psi, no kin of chapter 2’s root) needs no tree. It
            counts the ones among k coins, and takes away those among k more. Play, then try other
            samples: the walk ends early or late, and the count always takes {2 * K} coins.
          </p>
        </>
      }
      controls={
        <>
          <Slider label="Sample" value={state.values.sample} max={COUNT - 1} onChange={choose} />
          <Button
            className="pill"
            onPress={() => choose(slow.find((i) => i > state.values.sample) ?? at(slow, 0))}
          >
            Find a slow sample
          </Button>
        </>
      }
    >
      <Player
        label="Coins"
        value={step}
        max={last}
        onChange={(next) => state.set({ step: next })}
      />
      <div className="cards">
        <div className="card">
          <h3>Knuth-Yao</h3>
          <code>{shown(tossed.slice(0, depth), magnitude === undefined ? step + 1 : depth)}</code>
          <p>
            {magnitude === undefined
              ? 'No leaf yet'
              : `The leaf ${magnitude}, after ${depth} coins`}
          </p>
        </div>
        <div className="card">
          <h3>Binomial, ψ{K}</h3>
          <code>
            ({shown(plus, K)}) − ({shown(minus, K)})
          </code>
          <p>
            {step < 2 * K
              ? 'Still counting'
              : `${sum(plus)} − ${sum(minus)} = ${show(sum(plus) - sum(minus))}, after ${2 * K} coins`}
          </p>
        </div>
      </div>
      <Tree levels={last} nodes={nodes} />
      {magnitude !== undefined && (
        <Verdict good={value === (isNegative ? -magnitude : magnitude)}>
          A later coin gives the sign, {isNegative ? 'minus' : 'plus'}. From these coins nttkit’s
          sampler drew {show(value)}.
        </Verdict>
      )}
    </Figure>
  );
}
