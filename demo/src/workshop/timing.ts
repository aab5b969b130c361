/** Times the student's product in the sandbox, on the race's schedule. */
import { assertSame, measure } from '../../../packages/timing/harness.ts';
import { at } from '../numbers.ts';
import { OWN_RING, SCHEDULE } from '../race/heats.ts';
import { casesOf } from './cases.ts';
import { withSandbox } from './sandbox.ts';

export function timeProduct(code: string, signal: AbortSignal): Promise<Record<string, number[]>> {
  const { args, right } = at(
    casesOf('multiply', 1).filter(({ q }) => q === OWN_RING.q),
    0,
  );
  return withSandbox({ code, signal }, (ask) => {
    async function run(count: number): Promise<number> {
      const { value, milliseconds } = at(await ask({ name: 'multiply', calls: [args], count }), 0);
      assertSame(Array.isArray(value) ? value : [], right);
      return Number(milliseconds);
    }
    return measure([{ id: 'Yours', run }], SCHEDULE);
  });
}
