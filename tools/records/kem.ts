/** ML-KEM and the hybrids have the same operations. */
import { open, secret, withBatch } from './describe.ts';
import type { Fields, Operation, Size } from './describe.ts';

export interface PreparedKem {
  name: string;
  /** Of its C functions. */
  prefix: string;
  parameters?: string;
  publicKey: number;
  secretKey: Size;
  cipherText: number;
  coins: number;
  seed: number;
  /** The outputs of keygen besides the public key. */
  keys: Fields;
  /** C expressions for the sizes of prepared keys. */
  prepared: { publicKey: string; secretKey: string };
  /** KiB of stack when the expanded key is resident, when either kind is on the stack, and more for a batch. */
  stack: { prepared: number; publicKey: number; secretKey: number; batch?: number };
}

export function kemOperations(kem: PreparedKem): Operation[] {
  const { keys, stack } = kem;
  const [publicKey, cipherText] = [open(kem.publicKey), open(kem.cipherText)];
  const [seed, coins] = [secret(kem.seed, { random: true }), secret(kem.coins, { random: true })];
  const [secretKey, sharedSecret] = [secret(kem.secretKey, { once: true }), secret(32)];
  const forPublic = { 'prepared key': open(kem.prepared.publicKey, { resident: true }) };
  const forSecret = { 'prepared key': secret(kem.prepared.secretKey, { resident: true }) };
  const sealed = { cipherText, sharedSecret };

  const step = (name: string, inputs: Fields, outputs: Fields, kib: number): Operation => ({
    name: `${kem.name}_${name}`,
    step: name,
    call: `${kem.prefix}_${name}`,
    parameters: kem.parameters,
    inputs,
    outputs,
    stack: 1024 * kib,
  });
  return [
    ...[
      step('keygen', { seed }, { publicKey, ...keys }, stack.secretKey),
      step('encapsulate', { publicKey, coins }, sealed, stack.publicKey),
      step('decapsulate', { cipherText, secretKey }, { sharedSecret }, stack.secretKey),
    ].flatMap((single) => (stack.batch ? withBatch(single, 1024 * stack.batch) : single)),
    step('public_key', { secretKey }, { publicKey }, stack.secretKey),
    step('prepare', { publicKey }, forPublic, stack.prepared),
    step('prepare_secret', { secretKey }, forSecret, stack.prepared),
    step('encapsulate_prepared', { ...forPublic, coins }, sealed, stack.prepared),
    step('decapsulate_prepared', { cipherText, ...forSecret }, { sharedSecret }, stack.prepared),
    step(
      'decapsulate_matching',
      { ...forPublic, cipherText, secretKey },
      { sharedSecret },
      stack.secretKey,
    ),
  ];
}
