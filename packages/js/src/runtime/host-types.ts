/** What differs between Node and everywhere else. The build resolves `#host` to one of the two. */
import type { CodeModule, Engine } from './engine.js';
import type { NativeName } from './names.js';
import type { BackendName, Bytes } from './types.js';

/** With a key of 256 bits, and a tag of 128. */
export interface AesGcm {
  /** The ciphertext and then the tag, in pieces. */
  encrypt(key: Bytes, nonce: Bytes, message: Uint8Array, aad: Uint8Array): Uint8Array[];
  /** Gives nothing where the tag is wrong. */
  decrypt(
    key: Bytes,
    nonce: Bytes,
    cipherText: Uint8Array,
    aad: Uint8Array,
    tag: Uint8Array,
  ): Bytes | undefined;
}

export interface Host {
  /** A cipher that answers at once. */
  readonly aesGcm?: AesGcm;
  /** Loads the backend that NTTKIT_BACKEND names, if it is set. */
  forcedEngine?(load: (backend: BackendName) => Engine): Engine | undefined;
  /** Throws the reason if the backend cannot run. `named` says that the user asked for this one. */
  nativeEngine(backend: NativeName, family: string, named?: boolean): Engine;
  /** One of the package's own modules, where they can be loaded synchronously. */
  requireModule?(name: string): CodeModule;
  /** If a start-up snapshot is being built, calls back in each process that starts from it. */
  onRestore?(callback: () => void): void;
}
