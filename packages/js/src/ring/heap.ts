/**
 * The memory of a ring engine: a frame, and after it the values and tables, which stay where C reads
 * them. Rings do not go through the marshaller, which copies and wipes for the sake of secrets.
 *
 * No finalizer runs inside a synchronous loop, so nothing tells a forgotten value from a live one.
 * When the heap is full, one that has not been used lately moves out to an array of its own, and goes
 * with its owner. The heap grows only if such values keep coming back.
 *
 * JavaScript can stop between any two statements. A cell is in its slot just if each names the other,
 * and every change ends with the one assignment that makes it so, or not so.
 */
import type { Engine } from '../runtime/engine.js';
import { NttkitError } from '../runtime/errors.js';
import { aligned } from '../runtime/fields.js';

const LEAST_FRAME = 2 ** 17;
const LEAST_ROOM = 2 ** 22;
/** Room for this many values of the largest size, as far as that stays within LIKELY_ROOM. */
const LIKELY_VALUES = 32;
const LIKELY_ROOM = 2 ** 26;
const MOST_ROOM = 2 ** 30;

interface Slot {
  readonly heap: Heap;
  readonly at: number;
  cell: Cell | undefined;
  /** The last call that used it. */
  call: number;
}

/** The slots of one size. */
interface Pool {
  readonly slots: Slot[];
  readonly free: Slot[];
  hand: number;
}

/** Bytes that C has written. */
export class Cell {
  readonly size: number;
  /** Of its words. */
  readonly format: number;
  /** False until it is written, while it is overwritten, and once it is freed. */
  valid = false;
  slot: Slot | undefined;
  copy: Uint8Array | undefined;

  constructor(size: number, format: number) {
    this.size = size;
    this.format = format;
  }

  free(): void {
    this.valid = false;
    this.copy = undefined;
    if (this.slot?.cell === this) this.slot.heap.release(this.slot, this.size);
  }
}

function moveOut(slot: Slot): void {
  const { cell, heap, at } = slot;
  if (cell?.valid && cell.slot === slot)
    cell.copy = new Uint8Array(heap.bytes.subarray(at, at + cell.size));
  slot.cell = undefined;
}

export class Heap {
  readonly engine: Engine;
  bytes!: Uint8Array;
  /** The same memory, for each format of coefficients. */
  views!: [Int32Array, Uint32Array, BigInt64Array, BigUint64Array];
  private frameEnd = 0;
  private top = 0;
  /** Zero while the memory changes. */
  private end = 0;
  private pools = new Map<number, Pool>();
  private call = 0;
  /** Bytes that were given a slot, and that came back, since they were last compared. */
  private placed = 0;
  private returned = 0;
  private wasCrowded = false;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** Begins a call: makes room for its frame, and gives each cell a slot, with its bytes if it is valid. */
  enter(frameBytes: number, cells: readonly Cell[]): void {
    this.call++;
    const room = Math.max(this.end - this.frameEnd, 0);
    if (this.placed > room) {
      // Slots of other sizes may be what crowds it, and then a fresh start is enough.
      const isCrowded = this.returned > this.placed / 2;
      const factor = isCrowded && this.wasCrowded && 2 * room <= MOST_ROOM ? 2 : 1;
      [this.wasCrowded, this.placed, this.returned] = [isCrowded, 0, 0];
      if (isCrowded) this.restart(frameBytes, factor * room);
    }
    if (frameBytes <= this.frameEnd && this.end > 0 && this.place(cells)) return;
    const sizes = cells.map(({ size }) => aligned(size));
    const needed = sizes.reduce((sum, size) => sum + size, 0);
    const likely = Math.min(LIKELY_VALUES * (sizes.at(-1) ?? 0), LIKELY_ROOM);
    this.restart(frameBytes, Math.max(room, LEAST_ROOM, 2 * needed, likely));
    this.place(cells);
  }

  release(slot: Slot, size: number): void {
    slot.cell = undefined;
    this.pools.get(size)?.free.push(slot);
  }

  /** Moves every cell out. Those still in use come back one by one. */
  private restart(frameBytes: number, room: number): void {
    for (const { slots } of this.pools.values()) slots.forEach(moveOut);
    this.end = 0;
    this.pools = new Map();
    const frameEnd = Math.max(this.frameEnd, LEAST_FRAME, aligned(frameBytes));
    try {
      this.bytes = this.engine.memory(frameEnd + room);
    } catch (cause) {
      const message = `this call needs ${frameEnd + room} bytes of memory, which could not be had`;
      throw new NttkitError('OUT_OF_MEMORY', message, { cause });
    }
    const [{ buffer, byteOffset }, words] = [this.bytes, (frameEnd + room) / 4];
    this.views = [
      new Int32Array(buffer, byteOffset, words),
      new Uint32Array(buffer, byteOffset, words),
      new BigInt64Array(buffer, byteOffset, words / 2),
      new BigUint64Array(buffer, byteOffset, words / 2),
    ];
    this.top = this.frameEnd = frameEnd;
    this.end = frameEnd + room;
  }

  /** Returns whether all of them fit. */
  private place(cells: readonly Cell[]): boolean {
    let isMissing = false;
    for (const cell of cells) {
      if (cell.slot?.cell === cell && cell.slot.heap === this) cell.slot.call = this.call;
      else isMissing = true;
    }
    if (!isMissing) return true;
    for (const cell of cells) {
      if (cell.slot?.cell === cell) {
        if (cell.slot.heap === this) continue;
        // A restored snapshot changes backends.
        moveOut(cell.slot);
      }
      const slot = this.vacancy(cell.size);
      if (!slot) return false;
      if (cell.valid && cell.copy) {
        this.bytes.set(cell.copy, slot.at);
        this.returned += cell.size;
      }
      slot.call = this.call;
      cell.slot = slot;
      slot.cell = cell;
      cell.copy = undefined;
    }
    return true;
  }

  private vacancy(size: number): Slot | undefined {
    let pool = this.pools.get(size);
    if (!pool) this.pools.set(size, (pool = { slots: [], free: [], hand: 0 }));
    const free = pool.free.pop();
    if (free && !free.cell) return free;
    this.placed += size;
    const { slots } = pool;
    if (this.top + aligned(size || 1) <= this.end) {
      const slot = { heap: this, at: this.top, cell: undefined, call: 0 };
      this.top += aligned(size || 1);
      slots.push(slot);
      return slot;
    }
    if (slots.length < LIKELY_VALUES / 4) return undefined;
    // The hand passes over what half as many calls as there are slots have used, but not for ever.
    for (let tried = 0; tried < 2 * slots.length; tried++) {
      const slot = slots[(pool.hand = (pool.hand + 1) % slots.length)] as Slot;
      if (this.call - slot.call <= (tried < slots.length ? slots.length / 2 : 0)) continue;
      moveOut(slot);
      return slot;
    }
    return undefined;
  }
}

const heaps = new WeakMap<Engine, Heap>();

export function heapOf(engine: Engine): Heap {
  if (!heaps.has(engine)) heaps.set(engine, new Heap(engine));
  return heaps.get(engine) as Heap;
}
