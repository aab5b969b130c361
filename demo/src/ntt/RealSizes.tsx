import type { Stage, TransformOptions } from 'nttkit/lab';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { at, range, scattered, show } from '../numbers.ts';
import { choice, integer, useFigure, within } from '../state/figure.ts';
import { Choice, Slider } from '../ui/controls.tsx';
import { Figure, Stats } from '../ui/Figure.tsx';
import { Player } from '../ui/Player.tsx';
import { REAL_RINGS, traceOf } from './rings.ts';
import { MAX_ZOOM, StageMap } from './StageMap.tsx';

const KERNELS = {
  ...REAL_RINGS,
  'k-red': { ...REAL_RINGS.newhope, label: 'K-RED', algorithm: 'k-red' },
  compact: { label: 'Roy et al.', n: 256, q: 7681, algorithm: 'compact' },
} satisfies Record<string, Omit<TransformOptions, 'input'> & { label: string }>;

const INPUTS = {
  single: { label: 'One term', make: (n: number) => range(n).map((i) => Number(i === n - 1)) },
  flat: { label: 'All equal', make: (n: number) => range(n).map(() => 1000) },
  random: { label: 'Random', make: (n: number, q: number) => scattered(n, q) },
};

const FIELDS = {
  kernel: choice(KERNELS, 'newhope'),
  input: choice(INPUTS, 'flat'),
  /** The default, -1, is the last stage that has butterflies. */
  stage: integer(-1, -1, 99),
  index: integer(200, 0, 1023),
  zoom: integer(100, 100, 100 * MAX_ZOOM),
  /** The default, -1, has the selection in the middle. */
  from: integer(-1, -1, 1023),
};

const KIND_NAMES: Partial<Record<Stage['kind'], string>> = {
  input: 'the input',
  reorder: 'a reordering',
  scale: 'a reduction',
};

function formulaOf(kind: Stage['kind'], isSecond: boolean, factor: number): string {
  const second = kind === 'trinomial-split' ? 'u + (1 − w)v' : 'u − wv';
  const formula = isSecond ? second : 'u + wv';
  return factor === 1 ? formula : `${factor}(${formula})`;
}

export function RealSizes(): ReactNode {
  const state = useFigure('map', FIELDS);
  const { kernel, input, zoom } = state.values;
  const { n, q } = KERNELS[kernel];
  const stages = useMemo(
    () => traceOf(KERNELS[kernel], INPUTS[input].make(n, q)).stages,
    [kernel, input, n, q],
  );
  const last = stages.length - 1;
  const [stage, lateStage] = within(
    'stage',
    state.values.stage < 0
      ? stages.findLastIndex(({ butterflies }) => butterflies.length > 0)
      : state.values.stage,
    last,
  );
  const [index, lateIndex] = within('index', state.values.index, n - 1);
  const firstFor = (wanted: number, percent: number): number =>
    Math.max(0, Math.min(Math.round(wanted), Math.ceil(n - (100 * n) / percent)));
  const centred = (on: number, percent: number): number =>
    firstFor(on + 0.5 - (50 * n) / percent, percent);
  const from = state.values.from < 0 ? centred(index, zoom) : firstFor(state.values.from, zoom);
  const isInView = index >= from && index + 1 <= from + (100 * n) / zoom;
  // The slider zooms on the selection. A pointer may leave it behind, and a button then leads back.
  function onView(scale: number, wanted: number): void {
    const percent = Math.round(100 * scale);
    state.set({ zoom: percent, from: firstFor(wanted, percent) });
  }
  const { kind, values, butterflies, exponent, factor } = at(stages, stage);
  const butterfly = butterflies.find(({ to }) => to.includes(index));

  return (
    <Figure
      state={state}
      title="The real thing"
      problems={[...lateStage, ...lateIndex]}
      prose={
        <>
          <p>
            Here each row is a stage and each column a coefficient, as the library’s own kernels
            hold them. With equal inputs, each factor of the tree shows as a block of one colour.
          </p>
          <p>
            Select a cell to mark all that it depends on. Zoom in, by the slider, a pinch or Ctrl
            and the wheel, until the numbers appear.
          </p>
        </>
      }
      controls={
        <>
          <Choice
            label="Kernel"
            options={KERNELS}
            value={kernel}
            onChange={(next) =>
              state.set({ kernel: next, stage: undefined, index: undefined, from: undefined })
            }
          />
          <Choice
            label="Input"
            options={INPUTS}
            value={input}
            onChange={(next) => state.set({ input: next })}
          />
          <Slider
            label="Coefficient"
            value={index}
            max={n - 1}
            onChange={(next) => state.set({ index: next, from: undefined })}
          />
          <Slider
            label="Zoom"
            value={Math.round(Math.log2(zoom / 100))}
            max={Math.log2(MAX_ZOOM)}
            output={`${Math.round(zoom / 10) / 10}×`}
            onChange={(steps) => state.set({ zoom: 100 * 2 ** steps, from: undefined })}
            field={{
              value: Math.round(zoom / 100),
              min: 1,
              max: MAX_ZOOM,
              onChange: (scale) => state.set({ zoom: 100 * scale, from: undefined }),
            }}
          />
        </>
      }
    >
      <Player
        label="Stage"
        value={stage}
        max={last}
        pace={600}
        onChange={(next) => state.set({ stage: next })}
      />
      <StageMap
        stages={stages}
        q={q}
        stage={stage}
        index={index}
        zoom={zoom / 100}
        from={from}
        onSelect={(row, column) => state.set({ stage: row, index: column, from })}
        onView={onView}
      />
      {!isInView && (
        <p>
          <Button className="pill" onPress={() => state.set({ from: undefined })}>
            Back to coefficient {index}
          </Button>
        </p>
      )}
      <Stats
        items={{
          Ring: `n = ${n}, q = ${q}`,
          Value: show(at(values, index)),
          [butterfly ? 'Congruent to' : 'From']: butterfly
            ? formulaOf(kind, butterfly.to[1] === index, factor)
            : `${KIND_NAMES[kind]}${factor === 1 ? '' : `, times ${factor}`}`,
          ...(butterfly && {
            u: show(butterfly.inputs[0]),
            v: show(butterfly.inputs[1]),
            w: show(butterfly.twiddle),
          }),
          ...(kernel === 'k-red' && { 'Power of k': exponent }),
        }}
      />
    </Figure>
  );
}
