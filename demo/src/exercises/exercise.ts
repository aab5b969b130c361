/** An exercise, and how an answer to it is marked. */
import { at, mod, readNumbers } from '../numbers.ts';
import type { Random } from '../random.ts';

export interface Exercise {
  readonly question: string;
  readonly hint: string;
  readonly answer: ArrayLike<number>;
  /** With it, any numbers that are congruent to the answer are right. The question must name it. */
  readonly modulus?: number;
  /** What the usual mistakes give, each with what to tell whoever made it. */
  readonly slips: readonly (readonly [answer: ArrayLike<number>, why: string])[];
}

export type ExerciseSet = (random: Random) => Exercise[];

export function mark(
  { answer, modulus, slips }: Exercise,
  typed: string,
): [good: boolean, why: string] {
  const given = readNumbers(typed, Number.MAX_SAFE_INTEGER);
  if (typeof given === 'string') return [false, given];
  if (given.length !== answer.length) {
    const wanted = answer.length === 1 ? 'one number' : `${answer.length} numbers`;
    const advice = given.length > answer.length ? ' A comma or a space starts a new number.' : '';
    return [false, `The answer is ${wanted}, and this has ${given.length}.${advice}`];
  }
  const wrongBy = (right: ArrayLike<number>): number[] =>
    given.flatMap((x, i) => {
      const gap = x - (right[i] as number);
      return (modulus ? mod(gap, modulus) : gap) === 0 ? [] : [i + 1];
    });
  const wrong = wrongBy(answer);
  if (wrong.length === 0) return [true, 'Right.'];

  const right = Array.from(answer);
  const usual = [
    ...slips,
    [right.toReversed(), 'These are the right numbers, in the opposite order.'],
    [right.map((x) => -x), 'Only the sign is wrong.'],
  ] as const;
  const slip = usual.find(([numbers]) => wrongBy(numbers).length === 0);
  if (slip) return [false, `Not yet. ${slip[1]}`];
  if (wrong.length < answer.length)
    return [false, `Not yet: look again at number ${wrong.join(' and ')} of ${answer.length}.`];
  if (answer.length > 1)
    return [false, 'Not yet: every number is off. The hint has the first step.'];
  if (modulus)
    return [false, `Not yet: that differs modulo ${modulus}. The hint has the first step.`];
  return [false, `Not yet: that is too ${at(given, 0) > at(right, 0) ? 'large' : 'small'}.`];
}
