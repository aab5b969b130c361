/** See which backends can run here, and put a scheme on one of them. */
import { host } from '#host';
import { lazy } from '../embedded/lazy.js';
import { wasm as scalarTrial } from '../embedded/trial.scalar.js';
import { wasm as simdTrial } from '../embedded/trial.simd.js';
import { NttkitError, reasonOf } from '../runtime/errors.js';
import { describe, quote } from '../runtime/bytes.js';
import { notLoaded } from '../runtime/failures.js';
import { exportsOf, loadEngine, wrongAnswers } from '../runtime/load.js';
import { BACKENDS, isBackendName, isNative } from '../runtime/names.js';
import { createScheme, recipes } from '../runtime/scheme.js';
import { exactAsync } from '../runtime/surplus.js';
import type { BackendName } from '../runtime/types.js';

export type { BackendName } from '../runtime/types.js';

export interface UnavailableBackend {
  readonly name: BackendName;
  /** For people, not for programs. */
  readonly reason: string;
}

function obstacleTo(name: BackendName): string | undefined {
  try {
    if (isNative(name)) {
      host.nativeEngine(name, '');
    } else if (name !== 'js') {
      exportsOf({ wasm: name === 'simd128' ? simdTrial : scalarTrial });
    }
    return wrongAnswers[name];
  } catch (error) {
    return reasonOf(error);
  }
}

/** The backends that can run here, fastest first. */
export const availableBackends = /* @__PURE__ */ exactAsync(
  'availableBackends',
  async (): Promise<BackendName[]> => BACKENDS.filter((name) => obstacleTo(name) === undefined),
);

/** The backends that cannot run here, fastest first, each with the reason. */
export const unavailableBackends = /* @__PURE__ */ exactAsync(
  'unavailableBackends',
  async (): Promise<UnavailableBackend[]> =>
    BACKENDS.flatMap((name) => {
      const reason = obstacleTo(name);
      return reason === undefined ? [] : [{ name, reason }];
    }),
);

async function putOn<S extends { readonly backend: BackendName }>(
  scheme: S,
  name: BackendName,
): Promise<S> {
  const recipe = recipes.get(scheme);
  if (recipe === undefined) {
    const message = `scheme must be one of nttkit's schemes or rings, got ${describe(scheme)}`;
    throw new NttkitError('INVALID_TYPE', message);
  }
  if (!isBackendName(name)) {
    const isText = typeof (name as unknown) === 'string';
    const message = `name must be one of ${BACKENDS.join(', ')}, got ${quote(name)}`;
    throw new NttkitError(isText ? 'INVALID_PARAMETER' : 'INVALID_TYPE', message);
  }

  try {
    const imported = await lazy[`${recipe.family.name}.${name}`]?.();
    const engine = loadEngine(recipe.family, name, true, imported);
    return createScheme(recipe, () => engine) as S;
  } catch (cause) {
    throw notLoaded(`${name} cannot run here: ${reasonOf(cause)}`, cause);
  }
}

/** The same scheme or ring on the named backend, whatever NTTKIT_BACKEND says. The original is unchanged. */
export const withBackend = /* @__PURE__ */ exactAsync('withBackend', putOn);
