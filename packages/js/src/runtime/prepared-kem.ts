/** ML-KEM and X-Wing have the same operations in C, and so one wrapper. */
import { NttkitError, outOfRange } from '../errors.js';
import { KEY_HASH_MISMATCH, KEY_OUT_OF_RANGE, LOW_ORDER_POINT } from '../generated/status.js';
import type { KemLengths, PreparableKem } from '../kem.js';
import type { Bytes } from '../types.js';
import { bytes } from './bytes.js';
import { operation } from './engine.js';
import type { Engine, Input } from './engine.js';
import type { Layout } from './layout.js';
import { bytesOrRandom } from './random.js';

type Step =
  | 'public_key'
  | 'encapsulate'
  | 'decapsulate'
  | 'prepare'
  | 'prepare_secret'
  | 'encapsulate_prepared'
  | 'decapsulate_prepared'
  | 'decapsulate_matching';

export function errorFor(status: number, key: 'publicKey' | 'secretKey'): NttkitError {
  if (status === KEY_OUT_OF_RANGE) return outOfRange('INVALID_KEY', key, 3329);
  if (status === LOW_ORDER_POINT && key === 'secretKey') {
    return new NttkitError('INVALID_MESSAGE', 'cipherText has an X25519 point of low order');
  }
  const problem =
    status === LOW_ORDER_POINT
      ? 'has an X25519 point of low order'
      : status === KEY_HASH_MISMATCH
        ? 'is damaged: its stored hash is not that of its public key'
        : 'does not belong to the prepared public key';
  return new NttkitError('INVALID_KEY', `${key} ${problem}`);
}

/** An expanded key. It is an ordinary array, so the garbage collector frees a forgotten one. */
function hold(expanded: Bytes): { get(): Bytes; clean(): void } {
  let held: Bytes | undefined = expanded;
  return {
    get() {
      if (held) return held;
      throw new NttkitError('ALREADY_USED', 'this prepared key was cleaned: prepare it again');
    },
    clean() {
      held?.fill(0);
      held = undefined;
    },
  };
}

/** `secretInputs` checks a secret key, and gives the inputs that stand for it. */
export function preparableKem(
  engine: () => Engine,
  layoutOf: (step: Step) => Layout,
  lengths: KemLengths,
  secretInputs: (secretKey: unknown) => Input[],
): Pick<
  PreparableKem,
  'encapsulate' | 'decapsulate' | 'getPublicKey' | 'prepare' | 'prepareSecret'
> {
  const call = (step: Step, key: 'publicKey' | 'secretKey') =>
    operation(engine, layoutOf(step), (status) => errorFor(status, key)) as (
      ...inputs: Input[]
    ) => [Bytes, Bytes];
  const getPublicKey = call('public_key', 'secretKey');
  const encapsulate = call('encapsulate', 'publicKey');
  const decapsulate = call('decapsulate', 'secretKey');
  const prepare = call('prepare', 'publicKey');
  const prepareSecret = call('prepare_secret', 'secretKey');
  const encapsulatePrepared = call('encapsulate_prepared', 'publicKey');
  const decapsulatePrepared = call('decapsulate_prepared', 'secretKey');
  const decapsulateMatching = call('decapsulate_matching', 'secretKey');

  const publicInput = (value: unknown): Uint8Array => bytes(value, 'publicKey', lengths.publicKey);
  const coinsInput = (value: unknown): Input => bytesOrRandom(value, 'coins', lengths.msgRand);
  const cipherInput = (value: unknown): Input => bytes(value, 'cipherText', lengths.cipherText);

  return {
    getPublicKey: (secretKey) => getPublicKey(...secretInputs(secretKey))[0],
    encapsulate(publicKey, coins) {
      const [cipherText, sharedSecret] = encapsulate(publicInput(publicKey), coinsInput(coins));
      return { cipherText, sharedSecret };
    },
    decapsulate: (cipherText, secretKey) =>
      decapsulate(cipherInput(cipherText), ...secretInputs(secretKey))[0],
    prepare(source) {
      const publicKey = new Uint8Array(publicInput(source));
      const { get, clean } = hold(prepare(publicKey)[0]);
      return {
        publicKey,
        clean,
        encapsulate(coins) {
          const [cipherText, sharedSecret] = encapsulatePrepared(get(), coinsInput(coins));
          return { cipherText, sharedSecret };
        },
        decapsulate: (cipherText, secretKey) =>
          decapsulateMatching(get(), cipherInput(cipherText), ...secretInputs(secretKey))[0],
      };
    },
    prepareSecret(secretKey) {
      const { get, clean } = hold(prepareSecret(...secretInputs(secretKey))[0]);
      return {
        clean,
        decapsulate(cipherText) {
          const expanded = get();
          return decapsulatePrepared(cipherInput(cipherText), expanded)[0];
        },
      };
    },
  };
}
