import { vi } from 'vitest';

/** From now on, each binding that the package gets from the addon passes through `wrap`. */
export function wrapAddon(wrap) {
  const { dlopen } = process;
  vi.spyOn(process, 'dlopen').mockImplementation((module, ...args) => {
    dlopen(module, ...args);
    const { obstacles, bind } = module.exports;
    if (obstacles)
      module.exports = { obstacles, bind: (...names) => wrap(bind(...names), ...names) };
  });
}
