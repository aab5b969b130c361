/** Lattices in the plane. */
import { range } from '../numbers.ts';

export type Point = readonly [x: number, y: number];
export type Basis = readonly [Point, Point];

export const determinant = ([[a, b], [c, d]]: Basis): number => a * d - b * c;

export const distance = (p: Point, r: Point): number => Math.hypot(p[0] - r[0], p[1] - r[1]);

export const combine = ([u, v]: Basis, [i, j]: Point): Point => [
  i * u[0] + j * v[0],
  i * u[1] + j * v[1],
];

/** How much of each basis vector makes the point. */
export function coordinates([u, v]: Basis, point: Point): Point {
  const area = determinant([u, v]);
  return [determinant([point, v]) / area, determinant([u, point]) / area];
}

export const rounded = ([i, j]: Point): Point => [Math.round(i) + 0, Math.round(j) + 0];

/** The lattice's points with both coordinates within ±reach. */
export function pointsWithin(basis: Basis, reach: number): Point[] {
  const span = range(2 * reach + 1).map((i) => i - reach);
  return span
    .flatMap((x) => span.map((y): Point => [x, y]))
    .filter((point) => coordinates(basis, point).every(Number.isInteger));
}

/** All that tie for it, by trying every point, which only a plane allows. */
export function nearest(points: readonly Point[], [tx, ty]: Point): Point[] {
  const squares = points.map(([x, y]) => (x - tx) ** 2 + (y - ty) ** 2);
  const least = Math.min(...squares);
  return points.filter((_, i) => squares[i] === least);
}
