import type { ReactNode } from 'react';
import { Exercises } from '../exercises/Exercises.tsx';
import { Tex } from '../ui/Tex.tsx';
import { exercises } from './exercises.ts';
import { BitReversal } from './BitReversal.tsx';
import { EarlyStop } from './EarlyStop.tsx';
import { RealSizes } from './RealSizes.tsx';
import { Stepper } from './Stepper.tsx';
import { WholeProduct } from './WholeProduct.tsx';

export default function Chapter(): ReactNode {
  return (
    <>
      <p className="lede">
        Modulo 17, <Tex>X^8 + 1</Tex> splits into smaller factors. A polynomial is fixed by its
        remainders modulo those factors, and remainders are cheap to multiply. The number theoretic
        transform finds them by halving.
      </p>
      <Stepper direction="forward" title="Split, and split again">
        <p>
          To divide by <Tex>X^t - w</Tex>, put <Tex>w</Tex> for <Tex>X^t</Tex>: a low coefficient{' '}
          <Tex>u</Tex> and a high one <Tex>v</Tex> become <Tex>u + wv</Tex>. Dividing by{' '}
          <Tex>X^t + w</Tex> gives <Tex>u - wv</Tex>.
        </p>
        <p>
          One product serves both. That is a <em>butterfly</em>, and <Tex>w</Tex> is its{' '}
          <em>twiddle</em>. Press play, or select any twiddle.
        </p>
      </Stepper>
      <BitReversal />
      <Stepper direction="inverse" title="The way back">
        <p>
          From <Tex>x = u + wv</Tex> and <Tex>y = u - wv</Tex>, the sum is <Tex>2u</Tex> and the
          difference is <Tex>2wv</Tex>. So the inverse butterfly adds, subtracts, and then
          multiplies by <Tex>1/w</Tex>, climbing the same tree.
        </p>
        <p>Every stage leaves a factor 2 behind. One last product takes them all out.</p>
      </Stepper>
      <WholeProduct />
      <RealSizes />
      <EarlyStop />
      <Exercises set={exercises} />
    </>
  );
}
