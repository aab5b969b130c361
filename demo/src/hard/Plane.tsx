import { useMemo } from 'react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { list, same, show } from '../numbers.ts';
import { integer, useFigure } from '../state/figure.ts';
import { Choice, NumberField } from '../ui/controls.tsx';
import { Figure, Legend, Stats, Verdict } from '../ui/Figure.tsx';
import { Notice } from '../ui/Notice.tsx';
import {
  combine,
  coordinates,
  determinant,
  distance,
  nearest,
  pointsWithin,
  rounded,
} from './lattice.ts';
import type { Basis, Point } from './lattice.ts';

const REACH = 15;
const VIEW = REACH + 2;
/** Two bases of one lattice. */
const BASES = {
  good: { label: 'Short and square', ux: 5, uy: 1, vx: -1, vy: 4 },
  bad: { label: 'Long and thin', ux: 9, uy: 6, vx: 13, vy: 11 },
};
const place = (fallback: number): ReturnType<typeof integer> => integer(fallback, -REACH, REACH);
const FIELDS = {
  ux: place(BASES.good.ux),
  uy: place(BASES.good.uy),
  vx: place(BASES.good.vx),
  vy: place(BASES.good.vy),
  tx: place(-8),
  ty: place(4),
};
const HANDLES = { u: 'Vector u', v: 'Vector v', t: 'Target t' };
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const CORNERS: Point[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

type Name = keyof typeof HANDLES;

interface HandleProps {
  name: Name;
  point: Point;
  onMove(point: Point): void;
}

/** It lies over the picture, so that a finger on it drags and a finger beside it scrolls. */
function Handle({ name, point: [x, y], onMove }: HandleProps): ReactNode {
  function onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    const unit = box.width / (2 * VIEW);
    onMove(rounded([(clientX - box.left) / unit - VIEW, VIEW - (clientY - box.top) / unit]));
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    onMove([x + step[0], y + step[1]]);
  }
  return (
    <button
      className={`handle ${name}`}
      style={{ left: `${50 + (50 * x) / VIEW}%`, top: `${50 - (50 * y) / VIEW}%` }}
      aria-label={`${HANDLES[name]} at ${list([x, y])}. The arrow keys move it.`}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    >
      {name}
    </button>
  );
}

export function Plane(): ReactNode {
  const state = useFigure('plane', FIELDS);
  const { ux, uy, vx, vy, tx, ty } = state.values;
  const basis = useMemo(
    (): Basis => [
      [ux, uy],
      [vx, vy],
    ],
    [ux, uy, vx, vy],
  );
  const places: Record<Name, Point> = { u: basis[0], v: basis[1], t: [tx, ty] };
  const area = Math.abs(determinant(basis));
  // The origin is at most √2·REACH from the target, so the nearest point is among these.
  const points = useMemo(() => pointsWithin(basis, Math.ceil(2.5 * REACH)), [basis]);
  const clamp = (x: number): number => Math.max(-REACH, Math.min(REACH, x));
  const move = (name: Name, [x, y]: Point): void =>
    state.set({ [`${name}x`]: clamp(x), [`${name}y`]: clamp(y) });

  const exact = coordinates(basis, places.t);
  const whole = rounded(exact);
  const guess = combine(basis, whole);
  const closest = area === 0 ? [] : nearest(points, places.t);
  const isFound = closest.some((point) => same(point, guess));
  const best = isFound ? guess : closest[0];
  const isOff = (point: Point): boolean => point.some((x) => Math.abs(x) >= VIEW);
  const mix = ([i, j]: Point): string => `${show(i)} u ${j < 0 ? '−' : '+'} ${Math.abs(j)} v`;
  const preset = (['good', 'bad'] as const).find((name) =>
    (['ux', 'uy', 'vx', 'vy'] as const).every((key) => BASES[name][key] === state.values[key]),
  );
  const dots = points.filter((point) => !isOff(point));

  return (
    <Figure
      state={state}
      title="The nearest point"
      prose={
        <>
          <p>
            A <em>lattice</em> is all that whole numbers of two vectors add up to. To find the point
            nearest a target, write the target in those vectors, and round. Every target in the
            shaded cell is rounded to its middle.
          </p>
          <p>
            Drag u, v and t. The two bases below give the very same dots, but only one finds the
            way. A plane can be searched. In hundreds of dimensions, nobody knows how to get a good
            basis from a bad one in any useful time.
          </p>
        </>
      }
      controls={
        <>
          <Choice
            label="Basis"
            options={BASES}
            value={preset ?? null}
            onChange={(name) => {
              const { label: _, ...vectors } = BASES[name];
              state.set(vectors);
            }}
          />
          {(['u', 'v', 't'] as const).map((name) => (
            <div className="pair" key={name}>
              <span className="label">{HANDLES[name]}</span>
              {(['x', 'y'] as const).map((axis) => (
                <NumberField
                  key={axis}
                  label={`${axis} of ${name}`}
                  value={state.values[`${name}${axis}`]}
                  min={-REACH}
                  max={REACH}
                  onChange={(next) => state.set({ [name + axis]: next })}
                />
              ))}
            </div>
          ))}
        </>
      }
    >
      <Legend
        items={[
          ['◯', 'good', 'The nearest point'],
          ['■', 'text', 'Where rounding lands'],
        ]}
      />
      <div className="plane">
        <svg
          viewBox={`${-VIEW} ${-VIEW} ${2 * VIEW} ${2 * VIEW}`}
          role="img"
          aria-label="The lattice, its basis and the target"
        >
          <g transform="scale(1 -1)">
            {best && (
              <polygon
                points={`${CORNERS.map(([i, j]) => combine(basis, [whole[0] + i, whole[1] + j]))}`}
              />
            )}
            <path className="dots" d={dots.map((point) => `M${point}h0`).join('')} />
            <path className="u" d={`M0,0L${places.u}`} />
            <path className="v" d={`M0,0L${places.v}`} />
            {best && (
              <>
                <path className="miss" d={`M${places.t}L${guess}`} />
                {closest.map(([x, y]) => (
                  <circle key={`${x} ${y}`} cx={x} cy={y} r={0.85} />
                ))}
                <rect x={guess[0] - 0.4} y={guess[1] - 0.4} width={0.8} height={0.8} />
              </>
            )}
          </g>
        </svg>
        {(['u', 'v', 't'] as const).map((name) => (
          <Handle key={name} name={name} point={places[name]} onMove={(to) => move(name, to)} />
        ))}
      </div>
      {best ? (
        <>
          <Stats
            items={{
              'The target is': mix([+exact[0].toFixed(2), +exact[1].toFixed(2)]),
              Rounded: `${mix(whole)} = ${list(guess)}`,
              'Area of a cell': area,
            }}
          />
          {isOff(guess) && (
            <p className="small">Rounding lands off the picture, at {list(guess)}.</p>
          )}
          {!isFound && isOff(best) && (
            <p className="small">The nearest point is off the picture.</p>
          )}
          <Verdict good={isFound}>
            {isFound
              ? `Rounding finds ${closest.length > 1 ? `one of the ${closest.length} nearest points` : 'the nearest point'}, ${distance(guess, places.t).toFixed(1)} away.`
              : `Rounding lands ${distance(guess, places.t).toFixed(1)} away, and misses ${list(best)} at ${distance(best, places.t).toFixed(1)}.`}
          </Verdict>
        </>
      ) : (
        <Notice>
          u and v lie on one line, so they are no basis of the plane. Move one of them.
        </Notice>
      )}
    </Figure>
  );
}
