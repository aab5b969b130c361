/** Makes the public scheme objects, and remembers how, so that withBackend can make them again. */
import type { BackendName } from './types.js';
import type { Engine, Family } from './engine.js';
import { defaultEngine } from './load.js';
import { exactMethods } from './surplus.js';
import type { exactAsync } from './surplus.js';

/** A scheme or a ring. */
interface OnBackend {
  readonly backend: BackendName;
}

export interface Recipe<S extends OnBackend> {
  readonly family: Family;
  /** How its methods refuse a surplus argument, if not by throwing. */
  readonly exact?: typeof exactAsync;
  build(engine: () => Engine): Omit<S, 'backend'>;
}

export const recipes = new WeakMap<object, Recipe<OnBackend>>();

/** The standard KEMs that this program has imported, by their keys' algorithm. */
export const kems: Record<string, object> = {};

/** Where an entry that can import any scheme leaves the way to do that. */
export const loaders: Record<string, () => Promise<object>> = {};

export const familyOf = (scheme: OnBackend): Family =>
  (recipes.get(scheme) as Recipe<OnBackend>).family;

/** For the operations of a scheme's family that the scheme itself does not offer. */
export const defaultEngineOf = (scheme: OnBackend): Engine => defaultEngine(familyOf(scheme));

/** Nothing is loaded until the scheme is first used. */
export function createScheme<S extends OnBackend>(
  recipe: Recipe<S>,
  engine = (): Engine => defaultEngine(recipe.family),
): S {
  const scheme = Object.defineProperty(
    exactMethods(recipe.build(engine), recipe.exact),
    'backend',
    {
      get: () => engine().backend,
      enumerable: true,
    },
  );
  recipes.set(scheme, recipe);
  return Object.freeze(scheme) as S;
}
