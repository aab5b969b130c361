/** A model of src/arith/network.h: where each butterfly runs, and which twiddles each row holds. */
import { at, range } from './modular.ts';

export interface Butterfly {
  /** Positions in the polynomial, counted in units. */
  u: number;
  v: number;
  /** Index into Ψ_rev. */
  node: number;
  uRegister: number;
  vRegister: number;
}

export interface Network {
  outerLayers: number;
  /** The butterflies of each layer. */
  layers: Butterfly[][];
  /** For each row of the twiddle table, the index into Ψ_rev for each unit of the row. */
  rows: number[][];
}

const outerPassDepth = (left: number): number => (left === 4 ? 2 : Math.min(left, 3));

function zipNeighbours(registers: number[][]): number[][] {
  return registers.map((row, i) => {
    const [a, b] = [at(registers, i & ~1), at(registers, i | 1)];
    const zipped = a.flatMap((unit, lane) => [unit, at(b, lane)]);
    return zipped.slice((i & 1) * row.length, ((i & 1) + 1) * row.length);
  });
}

/** The network for 2^depth units of `unitBytes` each. */
export function buildNetwork(depth: number, unitBytes: 2 | 4): Network {
  const lanes = 16 / unitBytes;
  const outerLayers = depth - Math.log2(8 * lanes);
  const blocks = 2 ** outerLayers;
  const nodeOf = (layer: number, unit: number): number => 2 ** layer + (unit >> (depth - layer));
  const layers = range(depth).map((): Butterfly[] => []);
  const rows = range(blocks).map((node) => range(lanes).map(() => node));

  const first = outerPassDepth(outerLayers);
  for (const layer of range(outerLayers)) {
    const [start, end] = layer < first ? [0, first] : [first, outerLayers];
    const registerOf = (unit: number): number => (unit >> (depth - end)) % 2 ** (end - start);
    const distance = 2 ** (depth - 1 - layer);
    for (const u of range(2 ** depth).filter((unit) => !(unit & distance))) {
      const v = u + distance;
      const node = nodeOf(layer, u);
      at(layers, layer).push({ u, v, node, uRegister: registerOf(u), vRegister: registerOf(v) });
    }
  }

  for (const block of range(blocks)) {
    let registers = range(8).map((i) => range(lanes).map((lane) => (8 * block + i) * lanes + lane));
    for (const level of range(depth - outerLayers)) {
      const layer = outerLayers + level;
      const distance = level < 3 ? 4 >> level : 1;
      if (level >= 3) registers = zipNeighbours(registers);
      for (const uRegister of range(8).filter((i) => !(i & distance))) {
        const vRegister = uRegister + distance;
        const butterflies = at(registers, uRegister).map((u, lane) => {
          const v = at(at(registers, vRegister), lane);
          return { u, v, node: nodeOf(layer, u), uRegister, vRegister };
        });
        at(layers, layer).push(...butterflies);
        const run =
          level < 3 ? 2 ** level + (uRegister >> (3 - level)) : 4 * (level - 1) + uRegister / 2;
        rows[run * blocks + block] = butterflies.map(({ node }) => node);
      }
    }
  }
  return { outerLayers, layers, rows };
}

/** C for two tables of ROWS: `name`_FACTORS, and `name`_COMPANIONS, which `companions` defines. */
export function rowTables(
  name: string,
  rows: number[][],
  macros: { prefix: string; factor: string; companions: string },
): string {
  const entries = rows.map((row) =>
    row.every((w) => w === row[0])
      ? `${macros.prefix}_ALL(f, ${row[0]})`
      : `${macros.prefix}_EACH(f, ${row.join(', ')})`,
  );
  return `#define ROWS(f) \\
  ${entries.join(', \\\n  ')}
NK_TABLE_DATA network_row ${name}_FACTORS[] = {ROWS(${macros.factor})};
${macros.companions}
#undef ROWS`;
}
