// Notes each wasm memory and each addon frame that the package makes from now on.
import { vi } from 'vitest';
import { wrapAddon } from '../support/addon.ts';

const watched = [];
const watch = (buffer) => watched.push([Buffer.from(buffer), Buffer.from(buffer.slice())]);

const { Instance } = WebAssembly;
vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (...args) {
  const instance = new Instance(...args);
  if (instance.exports.memory) watch(instance.exports.memory.buffer);
  return instance;
});

wrapAddon((binding) => {
  watch(binding.frame.buffer);
  return binding;
});

export const watchedMemories = () => watched.map(([memory]) => memory);

/** Whether all of them are just as they were made, and so hold no secret in any form. */
export const isPristine = () => watched.every(([memory, original]) => memory.equals(original));
