/** Named rows of numbers that line up in columns. */
import type { ReactNode } from 'react';
import { show } from '../numbers.ts';
import { Scroller } from './Figure.tsx';

export interface Row {
  readonly name: string;
  readonly values: ArrayLike<number>;
  /** A class: 'u' or 'v' for the two operands' colours, 'total' for a result. */
  readonly tone?: string;
  readonly toneOf?: (index: number) => string | undefined;
}

export function Rows({
  label,
  heads,
  rows,
}: {
  label: string;
  heads: readonly string[];
  rows: readonly Row[];
}): ReactNode {
  return (
    <Scroller label={label}>
      <table className="rows">
        <thead>
          <tr>
            <td />
            {heads.map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, values, tone, toneOf }) => (
            <tr key={name} className={tone}>
              <th scope="row">{name}</th>
              {heads.map((head, i) => (
                <td key={head} className={toneOf?.(i)}>
                  {show(values[i] ?? 0)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
