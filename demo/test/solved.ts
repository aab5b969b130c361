import { NAMES, STEPS } from '../src/workshop/steps.ts';

/** A link to the workshop with every solution in place, but for `codes`. */
export const solved = (codes = {}) =>
  `workshop?${new URLSearchParams(NAMES.map((name) => [`${name}.code`, codes[name] ?? STEPS[name].solution]))}`;
