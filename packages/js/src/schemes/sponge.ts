/** SHAKE256 in C, on a message of any length, in any number of pieces and in bounded memory. */
import { NttkitError } from '../runtime/errors.js';
import { shake_absorb, shake_squeeze, shake_start } from '../generated/key_handling.js';
import { bytesUpTo, lengthOf, partOf } from '../runtime/bytes.js';
import type { Engine } from '../runtime/engine.js';
import { sizeOf } from '../runtime/fields.js';
import { operation } from '../runtime/marshal.js';
import type { Bytes } from '../runtime/types.js';

const RATE = 136;

export interface Sponge {
  /** `name` is the argument's, for errors. A refused piece changes nothing. */
  absorb(piece: unknown, name: string): void;
  /** The first bytes of the hash of the pieces so far. */
  squeeze(length: number): Bytes;
  clean(): void;
}

/** Makes sponges on an engine whose family has `withKeyHandling`. */
export function shake256(engine: () => Engine): () => Sponge {
  const start = operation(engine, shake_start);
  const absorb = operation(engine, shake_absorb);
  const squeeze = operation(engine, shake_squeeze);
  const most = sizeOf(shake_absorb, 'piece');

  return () => {
    const [state] = start();
    /** Within the block. It is unknown while a piece goes in, and stays so if that is cut short. */
    let position: number | undefined = 0;
    function knownPosition(): number {
      if (position !== undefined) return position;
      state.clean();
      throw new NttkitError('ALREADY_USED', 'an update was interrupted: start the message again');
    }
    return {
      absorb(piece, name) {
        const view = bytesUpTo(piece, name, Infinity);
        const [first, length] = [knownPosition(), lengthOf(view)];
        position = undefined;
        for (let at = 0; at < length; at += most)
          absorb(state, (first + at) % RATE, partOf(view, at, Math.min(most, length - at)));
        position = (first + length) % RATE;
      },
      squeeze: (length) => squeeze(state, knownPosition(), length)[0],
      clean: () => state.clean(),
    };
  };
}
