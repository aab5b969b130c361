/** The end of every chapter. */
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { at } from '../numbers.ts';
import { MAX_SEED, randomFrom } from '../random.ts';
import { integer, text, useFigure } from '../state/figure.ts';
import type { FigureState } from '../state/figure.ts';
import { NumberField, Reseed, TextField } from '../ui/controls.tsx';
import { Figure, Verdict } from '../ui/Figure.tsx';
import { mark } from './exercise.ts';
import type { Exercise, ExerciseSet } from './exercise.ts';

const NUMBERS = [1, 2, 3] as const;
const LIMIT = 100;
const FIELDS = {
  seed: integer(1, 1, MAX_SEED),
  answer1: text(LIMIT),
  answer2: text(LIMIT),
  answer3: text(LIMIT),
  checked1: integer(0, 0, 1),
  checked2: integer(0, 0, 1),
  checked3: integer(0, 0, 1),
  hint1: integer(0, 0, 1),
  hint2: integer(0, 0, 1),
  hint3: integer(0, 0, 1),
};

/** A line does not break inside a formula or a list of numbers. */
const unbroken = (words: string): string =>
  words.replaceAll(/ [=+−] |\([^)]*\)|\d( \d)+/g, (part) => part.replaceAll(' ', '\u00A0'));

interface TaskProps {
  exercise: Exercise;
  number: (typeof NUMBERS)[number];
  state: FigureState<typeof FIELDS>;
}

function Task({ exercise, number, state: { values, set } }: TaskProps): ReactNode {
  const [answer, checked, hint] = [`answer${number}`, `checked${number}`, `hint${number}`] as const;
  const typed = values[answer] ?? '';
  const [good, why] = mark(exercise, typed);
  // An answer that was right when its author left is marked when they come back.
  const [found] = useState(good ? typed : undefined);
  return (
    <li>
      <p className="question">{unbroken(exercise.question)}</p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          set({ [checked]: 1 });
        }}
      >
        <TextField
          label={`Answer ${number}`}
          value={typed}
          limit={LIMIT}
          onChange={(next) => set({ [answer]: next, [checked]: 0 })}
        />
        <Button className="pill" type="submit">
          Check
        </Button>
      </form>
      <div role="status">
        {(values[checked] === 1 || found === typed) && <Verdict good={good}>{why}</Verdict>}
      </div>
      <details open={values[hint] === 1}>
        <summary
          onClick={(event) => {
            event.preventDefault();
            set({ [hint]: 1 - values[hint] });
          }}
        >
          Hint
        </summary>
        {unbroken(exercise.hint)}
      </details>
    </li>
  );
}

export function Exercises({ set }: { set: ExerciseSet }): ReactNode {
  const state = useFigure('exercises', FIELDS);
  const { seed } = state.values;
  const exercises = useMemo(() => set(randomFrom('exercises', seed)), [set, seed]);
  const reseed = (next: number): void => state.set({ seed: next });
  // Reset clears this seed's answers, and only then the seed.
  const own = Object.keys(FIELDS).filter((name) => name !== 'seed');
  const reset = NUMBERS.some((number) => state.values[`answer${number}`] !== undefined)
    ? () => state.set(Object.fromEntries(own.map((name) => [name, undefined])))
    : state.reset;
  return (
    <Figure
      state={{ ...state, reset }}
      title="Exercises"
      prose={
        <p>
          Pencil and paper will do. Write several numbers with spaces or commas between them. The
          seed picks the numbers: a copied link carries it, and leaves out your answers. Each seed
          keeps its own.
        </p>
      }
      controls={
        <div className="pair">
          <span className="label">Seed</span>
          <NumberField label="Seed" value={seed} min={1} max={MAX_SEED} onChange={reseed} />
          <Reseed label="Other numbers" value={seed} onChange={reseed} />
        </div>
      }
    >
      <ol className="exercises">
        {exercises.map((exercise, i) => (
          <Task key={`${seed} ${i}`} exercise={exercise} number={at(NUMBERS, i)} state={state} />
        ))}
      </ol>
    </Figure>
  );
}
