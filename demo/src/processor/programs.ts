/** The example programs, and the inputs that any program can load. */
import { createProcessor, processorPrograms } from 'nttkit/lab';
import type { Processor, ProcessorRing, ProgramMistake } from 'nttkit/lab';
import { ring_lwe_p1, ring_lwe_p2 } from 'nttkit/ring-lwe';
import type { RingLwe } from 'nttkit/ring-lwe';
import { messageOf, range, scattered, seedBytes } from '../numbers.ts';

export const RINGS: Record<ProcessorRing, { label: string; n: number; scheme?: RingLwe }> = {
  toy: { label: 'Toy, n = 16', n: 16 },
  ring_lwe_p1: { label: 'P1, n = 256', n: 256, scheme: ring_lwe_p1 },
  ring_lwe_p2: { label: 'P2, n = 512', n: 512, scheme: ring_lwe_p2 },
};

export const EXAMPLES = {
  transform: { label: 'Transform', text: 'LOAD M0, a\nFNTT M0\nREAD M0\n' },
  multiply: { label: 'Multiply', text: processorPrograms.multiply },
  encrypt: { label: 'Encrypt', text: processorPrograms.encrypt },
  decrypt: { label: 'Decrypt', text: processorPrograms.decrypt },
};

export interface Inputs {
  seed: Uint8Array;
  coins: Uint8Array;
  message: Uint8Array;
  polynomials: { a: number[]; b: number[] };
  /** What the library's own scheme makes of the same message and coins. */
  cipherText?: Uint8Array;
}

export function inputsFor(ring: ProcessorRing): Inputs {
  const { n, scheme } = RINGS[ring];
  const [seed, coins, message] = [seedBytes(32, 1), seedBytes(32, 2), seedBytes(n / 8, 3)];
  return {
    seed,
    coins,
    message,
    polynomials: { a: range(n), b: scattered(n, 10) },
    ...(scheme && { cipherText: scheme.encrypt(scheme.keygen(seed).publicKey, message, coins) }),
  };
}

export function assemble(
  ring: ProcessorRing,
  program: string,
  inputs: Inputs,
): Processor | ProgramMistake {
  try {
    return createProcessor({ ring, program, ...inputs });
  } catch (error) {
    return (
      ((error as Error).cause as ProgramMistake | undefined) ?? {
        line: 1,
        reason: messageOf(error),
      }
    );
  }
}
