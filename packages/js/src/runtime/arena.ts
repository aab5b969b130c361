/**
 * An engine's memory: the frame of one call, and after it the resident state.
 *
 * JavaScript can stop between any two statements here, and skip `finally`. So whatever touches an
 * arena first names it in `unfinished`, and whoever finds one named there resets it. A reset trusts
 * only the cells, each of which changes by single assignments.
 */
import { NttkitError } from './errors.js';
import type { Engine } from './engine.js';
import { HEADER_BYTES, aligned } from './fields.js';
import { wipeSpentRandom } from './random.js';

/** Only a large ring needs more. */
const FRAME_BYTES = 2 ** 17;
/** Beyond this, residents move out to ordinary arrays: no finalizer runs inside a synchronous loop. */
const RESIDENT_BYTES = 2 ** 22;

/** The part of a resident that outlives it, so that it can be wiped. */
interface Cell {
  readonly size: number;
  /** False once it is cleaned, and while C writes it. */
  valid: boolean;
  /** Where it lies, unless it has moved out. */
  arena: Arena | undefined;
  at: number;
  copy: Uint8Array | undefined;
}

let unfinished: Arena | undefined;

/** Wipes what a call that was cut short has left. */
export const settle = (): void => unfinished?.reset();

function dropCopy(cell: Cell): void {
  const { copy } = cell;
  cell.copy = undefined;
  copy?.fill(0);
}

function release(cell: Cell): void {
  settle();
  unfinished = cell.arena;
  cell.valid = false;
  dropCopy(cell);
  cell.arena?.free(cell);
  unfinished = undefined;
}

// workerd has none before its compatibility date of 2025-05-05.
const forgotten =
  typeof FinalizationRegistry === 'function' ? new FinalizationRegistry(release) : undefined;

/** State that stays where C reads it. It belongs to whoever holds this, and holds no pointers. */
export class Resident {
  readonly cell: Cell;

  constructor(size: number) {
    this.cell = { size, valid: false, arena: undefined, at: 0, copy: undefined };
  }

  /** C is about to write it. If that is cut short, it stays unusable. */
  beginChange(): void {
    this.cell.valid = false;
    dropCopy(this.cell);
  }

  clean(): void {
    release(this.cell);
  }
}

export class Arena {
  readonly engine: Engine;
  bytes!: Uint8Array;
  words!: Int32Array;
  /** Of the family's C structures. */
  sizes!: Int32Array;
  /** Residents lie from `frameEnd` to `top`, and may go on to `end`. */
  #frameEnd = FRAME_BYTES;
  #top = FRAME_BYTES;
  #end = FRAME_BYTES;
  readonly #cells = new Set<Cell>();
  /** Freed places, by size. */
  readonly #holes = new Map<number, number[]>();

  constructor(engine: Engine) {
    this.engine = engine;
    settle();
    this.#attach(this.#end);
    this.#readSizes();
  }

  /** Begins a call: makes room for its frame, and brings its residents in. */
  enter(frameBytes: number, residents: readonly Resident[]): void {
    settle();
    // A restored snapshot changes backends.
    for (const { cell } of residents) if (cell.arena !== this) cell.arena?.reset();
    // oxlint-disable-next-line no-this-alias
    unfinished = this;
    if (frameBytes <= this.#frameEnd && this.#place(residents)) return;

    this.#evict();
    const needed = residents.reduce((sum, { cell }) => sum + aligned(cell.size), 0);
    const room = Math.max(this.#end - this.#frameEnd, needed && RESIDENT_BYTES, 4 * needed);
    const frameEnd = Math.max(this.#frameEnd, 2 ** Math.ceil(Math.log2(frameBytes)));
    this.#attach(frameEnd + room);
    this.#end = frameEnd + room;
    this.#top = this.#frameEnd = frameEnd;
    this.#place(residents);
  }

  leave(frameBytes: number): void {
    this.bytes.fill(0, 0, frameBytes);
    unfinished = undefined;
  }

  /** Leaves the memory and the stack as they were before the first call. */
  reset(): void {
    // oxlint-disable-next-line no-this-alias
    unfinished = this;
    wipeSpentRandom();
    this.#attach(this.#end);
    this.#evict();
    this.#readSizes();
  }

  free(cell: Cell): void {
    const { at, size } = cell;
    this.bytes.fill(0, at, at + size);
    cell.arena = undefined;
    forgotten?.unregister(cell);
    this.#cells.delete(cell);
    if (!this.#holes.get(size)?.push(at)) this.#holes.set(size, [at]);
  }

  #attach(size: number): void {
    try {
      this.bytes = this.engine.memory(size);
    } catch (cause) {
      const message = `this call needs ${size} bytes of memory, which could not be had`;
      throw new NttkitError('OUT_OF_MEMORY', message, { cause });
    }
    this.words = new Int32Array(this.bytes.buffer, this.bytes.byteOffset, HEADER_BYTES / 4);
  }

  /** An empty frame asks for them. Like any call, it also wipes all the stack that is not yet wiped. */
  #readSizes(): void {
    this.engine.run();
    this.sizes = this.words.slice(1);
    this.leave(HEADER_BYTES);
  }

  /** Returns whether all of them fit. */
  #place(residents: readonly Resident[]): boolean {
    for (const resident of residents) {
      const { cell } = resident;
      if (cell.arena) continue;
      const hole = this.#holes.get(cell.size)?.pop();
      if (hole === undefined && this.#top + cell.size > this.#end) return false;
      cell.at = hole ?? this.#top;
      if (hole === undefined) this.#top += aligned(cell.size);
      if (cell.copy) this.bytes.set(cell.copy, cell.at);
      this.#cells.add(cell);
      cell.arena = this;
      forgotten?.register(resident, cell, cell);
    }
    return true;
  }

  /** Moves every resident out, and wipes the memory. Those still in use come back one by one. */
  #evict(): void {
    for (const cell of this.#cells) {
      if (cell.arena !== this) continue;
      if (cell.valid) cell.copy ??= this.bytes.slice(cell.at, cell.at + cell.size);
      cell.arena = undefined;
      // The registry would keep the copy alive until the next turn of the event loop.
      forgotten?.unregister(cell);
    }
    this.#cells.clear();
    this.#holes.clear();
    this.bytes.fill(0, 0, this.#top);
    this.#top = this.#frameEnd;
  }
}

const arenas = new WeakMap<Engine, Arena>();

export function arenaOf(engine: Engine): Arena {
  if (!arenas.has(engine)) arenas.set(engine, new Arena(engine));
  return arenas.get(engine) as Arena;
}
