// Whole cycles through the public API, each drawing its own randomness.
import { withBackend } from 'nttkit/backends';
import { cycleCase } from '../../packages/timing/cases.ts';
import { SCHEMES } from '../../packages/timing/schemes.ts';

export const apiCases = (backend) =>
  Promise.all(
    SCHEMES.map(async (scheme) =>
      cycleCase(`${scheme.name} cycle, API @ ${backend}`, await withBackend(scheme, backend)),
    ),
  );
