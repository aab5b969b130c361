/** The network, stopped at the first butterfly that the student's code gets wrong. */
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Arithmetic } from '../ntt/Arithmetic.tsx';
import { Network, stepsOf } from '../ntt/Network.tsx';
import { at, show } from '../numbers.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { TOY } from './cases.ts';
import type { Divergence } from './divergence.ts';

export function Difference({
  stages,
  position,
  rows,
  right,
  given,
  isTraced,
}: Divergence): ReactNode {
  const [selected, select] = useState(position);
  const steps = stepsOf(stages);
  const { column, butterfly } = at(steps, position - 1);
  const place = butterfly ? `stage ${column}, rows ${rows.join(' and ')}` : 'the last scaling';
  return (
    <>
      <p className="where">
        {isTraced
          ? `It first differs at ${place}.`
          : `Its result differs at ${place}. Write each value into a, once in each stage, and the first wrong butterfly will show.`}
      </p>
      <Scroller label="Both values">
        <table className="rows both">
          <thead>
            <tr>
              <td />
              {rows.map((row) => (
                <th key={row} scope="col">
                  Row {row}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries({ nttkit: right, Yours: given }).map(([name, values]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {values.map((x, i) => (
                  <td key={i} className={x === right[i] ? undefined : 'v'}>
                    {x === undefined ? 'not written' : show(x)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Arithmetic step={steps[selected - 1]} q={TOY.q} />
      <Network stages={stages} q={TOY.q} position={selected} onSelect={select} />
    </>
  );
}
