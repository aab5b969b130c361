import type { ReactNode } from 'react';
import { list } from '../numbers.ts';
import { OWN_RING } from '../race/heats.ts';
import { MAX_SEED } from '../random.ts';
import { integer, useFigure } from '../state/figure.ts';
import { NumberField, Reseed } from '../ui/controls.tsx';
import { Figure } from '../ui/Figure.tsx';
import { Tex } from '../ui/Tex.tsx';
import { Bench } from './Bench.tsx';
import { TOY, tablesOf } from './cases.ts';
import { SECONDS } from './sandbox.ts';

const FIELDS = { seed: integer(1, 1, MAX_SEED) };

export default function Chapter(): ReactNode {
  const state = useFigure('inputs', FIELDS);
  const { seed } = state.values;
  const reseed = (next: number): void => state.set({ seed: next });
  return (
    <>
      <p className="lede">
        You have watched the transform. Now write one, in five short JavaScript functions. Each may
        call those above it, and the last multiplies in ML-DSA’s ring.
      </p>
      <Figure
        state={state}
        title="How your code is checked"
        prose={
          <p>
            <em>Run</em> calls your function on edge cases and on random inputs, and compares it
            with nttkit. The seed picks the random ones.
          </p>
        }
      >
        <div className="pair">
          <span className="label">Seed</span>
          <NumberField label="Seed" value={seed} min={1} max={MAX_SEED} onChange={reseed} />
          <Reseed label="Other inputs" value={seed} onChange={reseed} />
        </div>
        <p>
          Code runs only when you press Run. It cannot reach this page or the network, and it is
          stopped after {SECONDS} seconds. Use <code>console.log</code> to look at values.
        </p>
      </Figure>
      <Bench name="mulMod" seed={seed}>
        <p>
          Everything rests on <Tex>{'a\\,b \\bmod q'}</Tex>. Here <Tex>a</Tex> and <Tex>b</Tex> are
          any integers of size below <Tex>{'2^{31}'}</Tex>, negative ones too, and <Tex>q</Tex> is
          at most {OWN_RING.q}.
        </p>
      </Bench>
      <Bench name="butterfly" seed={seed}>
        <p>
          Return <Tex>u + wv</Tex> and <Tex>u - wv</Tex> as a list of two. From here on, every value
          comes in and goes out in the range from 0 to <Tex>q - 1</Tex>.
        </p>
      </Bench>
      <Bench name="forward" seed={seed}>
        <p>
          In the first stage, partners are <Tex>n/2</Tex> apart, and each stage halves that gap, as
          in <a href="#/ntt?at=forward">chapter 2’s network</a>.
        </p>
        <p>
          <code>zetas</code> has the twiddles in the order that the blocks need them, from index 1.
          For n = {TOY.n} and q = {TOY.q} they are {list(tablesOf(TOY)[0].slice(1))}.
        </p>
      </Bench>
      <Bench name="inverse" seed={seed}>
        <p>
          Go through the stages backwards. From <Tex>x</Tex> and <Tex>y</Tex>, a butterfly now makes{' '}
          <Tex>x + y</Tex> and <Tex>(x - y)/w</Tex>. <code>inverses[k]</code> is 1 over{' '}
          <code>zetas[k]</code>.
        </p>
        <p>Every stage doubles the values, so something is left to do at the end.</p>
      </Bench>
      <Bench name="multiply" seed={seed}>
        <p>
          Put it all together. The last cases have n = {OWN_RING.n} and q = {OWN_RING.q}, as in
          ML-DSA.
        </p>
        <p>
          A product that passes joins the race as “Yours”. Then make it faster: a butterfly that
          builds no list is a good start.
        </p>
      </Bench>
    </>
  );
}
