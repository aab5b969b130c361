/** The Node-API addon as an engine. */
import type { Binding, Engine } from './engine.js';
import type { NativeName } from './names.js';

export interface Addon {
  /** For each backend that is built in, null or why it cannot run. */
  readonly obstacles: Partial<Record<NativeName, string | null>>;
  bind(backend: NativeName, operation: string): Binding;
}

export function addonEngine(addon: Addon, backend: NativeName): Engine {
  const obstacle = addon.obstacles[backend];
  if (obstacle !== null) throw new Error(obstacle ?? 'it is for another kind of processor');
  return { backend, bind: ({ name }) => addon.bind(backend, name) };
}
