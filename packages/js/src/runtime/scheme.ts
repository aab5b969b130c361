/** Makes the public scheme objects, and remembers how, so that withBackend can make them again. */
import { host } from '#host';
import type { Scheme } from '../types.js';
import type { Engine, Family } from './engine.js';

export interface Recipe<S extends Scheme> {
  readonly family: Family;
  build(engine: () => Engine): Omit<S, 'backend'>;
}

export const recipes = new WeakMap<object, Recipe<Scheme>>();
const defaultEngines = new Map<Family, Engine>();

function defaultEngine(family: Family): Engine {
  const engine = defaultEngines.get(family) ?? host.defaultEngine(family);
  defaultEngines.set(family, engine);
  return engine;
}

/** Nothing is loaded until the scheme is first used. */
export function createScheme<S extends Scheme>(
  recipe: Recipe<S>,
  engine = (): Engine => defaultEngine(recipe.family),
): S {
  const scheme = Object.defineProperty(recipe.build(engine), 'backend', {
    get: () => engine().backend,
    enumerable: true,
  });
  recipes.set(scheme, recipe);
  return Object.freeze(scheme) as S;
}
