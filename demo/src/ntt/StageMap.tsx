/** Stages by coefficients on a canvas, which stays smooth with ten thousand cells. */
import { interpolateCividis } from 'd3-scale-chromatic';
import { select } from 'd3-selection';
import { zoom as zoomBehaviour, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { D3ZoomEvent } from 'd3-zoom';
import type { Stage } from 'nttkit/lab';
import { useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { MouseEvent, PointerEvent as FingerEvent, ReactNode } from 'react';
import { at, mod, range, show } from '../numbers.ts';
import { useIsDark } from '../ui/theme.tsx';
import { useWidth } from '../ui/useWidth.ts';

export const MAX_ZOOM = 256;
const ROW = 32;
const MARK = 6;
const PALETTE = range(64).map((i) => interpolateCividis(i / 63));

interface View {
  stages: readonly Stage[];
  q: number;
  stage: number;
  index: number;
  zoom: number;
  /** The first coefficient in view. */
  from: number;
}

/** One pixel for each cell. */
function paintCells(stages: readonly Stage[], q: number): HTMLCanvasElement {
  const cells = Object.assign(document.createElement('canvas'), {
    width: at(stages, 0).values.length,
    height: stages.length,
  });
  const context = cells.getContext('2d') as CanvasRenderingContext2D;
  for (const [row, { values }] of stages.entries()) {
    for (const [column, value] of values.entries()) {
      context.fillStyle = at(PALETTE, Math.floor((mod(value, q) * PALETTE.length) / q));
      context.fillRect(column, row, 1, 1);
    }
  }
  return cells;
}

/** For each stage up to the selected one, the cells that the selected cell depends on. */
function ancestors({ stages, stage, index }: View): Set<number>[] {
  const marked = stages.map(() => new Set<number>());
  at(marked, stage).add(index);
  // A trace does not say where a reordering took its values from.
  for (let row = stage; row > 0 && at(stages, row).kind !== 'reorder'; row--) {
    const [here, { butterflies }] = [at(marked, row), at(stages, row)];
    const feeding = butterflies.filter(({ to }) => here.has(to[0]) || here.has(to[1]));
    marked[row - 1] = butterflies.length > 0 ? new Set(feeding.flatMap(({ from }) => from)) : here;
  }
  return marked;
}

function draw(
  canvas: HTMLCanvasElement,
  cells: HTMLCanvasElement,
  view: View,
  width: number,
  isDark: boolean,
): void {
  const { stages, q, stage, index, zoom, from } = view;
  Object.assign(canvas, {
    width: width * devicePixelRatio,
    height: ROW * stages.length * devicePixelRatio,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const cell = (width * zoom) / cells.width;
  const x = (column: number): number => (column - from) * cell;
  const visible = range(Math.ceil(width / cell))
    .map((i) => from + i)
    .filter((column) => column < cells.width);
  const marked = ancestors(view);
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, {
    imageSmoothingEnabled: false,
    textAlign: 'center',
    textBaseline: 'middle',
    font: '12px system-ui, sans-serif',
  });

  for (const [row, { values }] of stages.entries()) {
    context.globalAlpha = row > stage ? 0.12 : 1;
    context.drawImage(
      cells,
      from,
      row,
      visible.length,
      1,
      0,
      ROW * row,
      cell * visible.length,
      ROW - MARK,
    );
    if (row > stage) continue;
    context.fillStyle = isDark ? '#ffb066' : '#c2500a';
    for (const column of at(marked, row))
      context.fillRect(x(column), ROW * (row + 1) - MARK + 1, Math.max(cell - 1, 1), MARK - 2);
    for (const column of cell >= 50 ? visible : []) {
      context.fillStyle = mod(at(values, column), q) < q / 2 ? '#fff' : '#000';
      context.fillText(show(at(values, column)), x(column + 0.5), ROW * row + (ROW - MARK) / 2);
    }
  }
  Object.assign(context, {
    globalAlpha: 1,
    lineWidth: 3,
    strokeStyle: isDark ? '#ffb066' : '#c2500a',
  });
  context.strokeRect(x(index) + 1, ROW * stage + 1, Math.max(cell - 2, 3), ROW - MARK - 2);
}

interface StageMapProps extends View {
  onSelect(stage: number, index: number): void;
  onView(zoom: number, from: number): void;
}

export function StageMap({ onSelect, onView, ...view }: StageMapProps): ReactNode {
  const { stages, q, zoom, from } = view;
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = useWidth(canvas);
  const isDark = useIsDark();
  const cells = useMemo(() => paintCells(stages, q), [stages, q]);
  const n = cells.width;
  const height = ROW * stages.length;

  useEffect(() => {
    if (canvas.current && width > 0) draw(canvas.current, cells, view, width, isDark);
  });

  const onZoom = useEffectEvent(
    ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      if (sourceEvent) onView(transform.k, (-transform.x * n) / (transform.k * width));
    },
  );
  // A plain wheel scrolls the page, and d3 would keep one finger from doing so.
  const isForMap = useEffectEvent((event: WheelEvent | TouchEvent | PointerEvent) => {
    if ('touches' in event) return event.touches.length > 1;
    return event.type === 'wheel' ? event.ctrlKey : event.button === 0;
  });
  // The view is kept in whole cells. While d3's finer one agrees with it, that goes on, so that
  // the rounding does not add up and carry the cell away from under the pointer.
  const currentTransform = useEffectEvent(() => {
    const fine = zoomTransform(canvas.current as HTMLCanvasElement);
    const first = (-fine.x * n) / (fine.k * width);
    const agrees = Math.abs(fine.k - zoom) < 0.01 && Math.abs(first - from) < 1;
    return agrees ? fine : zoomIdentity.scale(zoom).translate((-from * width) / n, 0);
  });

  useEffect(() => {
    const behaviour = zoomBehaviour<HTMLCanvasElement, unknown>()
      .scaleExtent([1, MAX_ZOOM])
      .translateExtent([
        [0, 0],
        [width, height],
      ])
      .duration(0)
      .filter((event: WheelEvent | TouchEvent | PointerEvent) => isForMap(event))
      .on('zoom', onZoom);
    const selection = select(canvas.current as HTMLCanvasElement);
    // A gesture starts from wherever the sliders or the address have put the view.
    selection.on('pointerenter.view wheel.view mousedown.view', () =>
      behaviour.transform(selection, currentTransform()),
    );
    selection.call(behaviour);
    return () => void selection.on('.zoom .view', null);
  }, [width, height]);

  // One finger pans sideways. Up and down it is the page's, by the canvas's `touch-action`.
  const finger = useRef<{ x: number; from: number }>(undefined);
  function onPointerDown({ pointerType, isPrimary, clientX }: FingerEvent): void {
    finger.current = pointerType === 'touch' && isPrimary ? { x: clientX, from } : undefined;
  }
  function onPointerMove({ pointerType, clientX }: FingerEvent): void {
    if (pointerType === 'touch' && finger.current)
      onView(zoom, finger.current.from + ((finger.current.x - clientX) * n) / (zoom * width));
  }

  function onClick({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void {
    const clamp = (value: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(value)));
    onSelect(clamp(offsetY / ROW, stages.length), clamp(from + (offsetX * n) / (zoom * width), n));
  }

  return (
    <div className="map">
      <div className="stage-numbers" aria-hidden="true">
        {stages.map((_, row) => (
          <span key={row} style={{ height: ROW }}>
            {row}
          </span>
        ))}
      </div>
      <canvas
        ref={canvas}
        style={{ height }}
        role="img"
        aria-label={`${stages.length} stages of ${n} coefficients, coloured by value`}
        onClick={onClick}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
      />
      <p className="axis">
        <span>{from}</span>
        <span>
          0 <i style={{ background: `linear-gradient(to right, ${PALETTE})` }} /> {q - 1}
        </span>
        <span>{Math.min(n, from + Math.ceil(n / zoom)) - 1}</span>
      </p>
    </div>
  );
}
