/** A figure's state: typed fields, kept in the address. A bad value falls back, with a message. */
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { checkpoint, forget, getParameter, setParameters, subscribe } from './location.ts';

export const TEXT_LIMIT = 400;

export interface Field<T> {
  readonly fallback: T;
  readonly expected: string;
  /** Somebody typed it, so whatever discards it can be undone. */
  readonly isWork?: boolean;
  parse(written: string): T | undefined;
}

export const integer = (fallback: number, min: number, max: number): Field<number> => ({
  fallback,
  expected: `a whole number from ${min} to ${max}`,
  parse: (written) =>
    /^-?\d+$/.test(written) && +written >= min && +written <= max ? +written + 0 : undefined,
});

/** One of the keys of `options`. */
export const choice = <K extends string>(
  options: Record<K, unknown>,
  fallback: NoInfer<K>,
): Field<K> => ({
  fallback,
  expected: `one of ${Object.keys(options).join(', ')}`,
  parse: (written) => (Object.hasOwn(options, written) ? (written as K) : undefined),
});

/** Any number of the names. */
export const subset = <K extends string>(
  names: readonly K[],
  fallback: readonly K[],
): Field<readonly K[]> => ({
  fallback,
  expected: `some of ${names.join(', ')}`,
  parse(written) {
    const given = written.split(',').filter(Boolean);
    return given.every((name) => names.includes(name as K))
      ? names.filter((name) => given.includes(name))
      : undefined;
  },
});

/** Undefined until somebody types, so that the figure can supply a text that fits its other fields. */
export const text = (limit = TEXT_LIMIT): Field<string | undefined> => ({
  fallback: undefined,
  isWork: true,
  expected: `at most ${limit} characters`,
  parse: (written) => (written.length <= limit ? written : undefined),
});

type Fields = Record<string, Field<unknown>>;
type Values<F extends Fields> = { [K in keyof F]: F[K]['fallback'] };

export interface FigureState<F extends Fields = Fields> {
  readonly id: string;
  readonly values: Values<F>;
  readonly problems: readonly string[];
  /** Undefined restores a field's default. */
  set(changes: Partial<Values<F>>): void;
  reset(): void;
}

/** `fields` must be a constant. Only a change to its own fields renders the figure again. */
export function useFigure<F extends Fields>(id: string, fields: F): FigureState<F> {
  const snapshot = useSyncExternalStore(subscribe, () =>
    JSON.stringify(Object.keys(fields).map((name) => getParameter(`${id}.${name}`))),
  );
  useEffect(() => {
    for (const [name, field] of Object.entries(fields)) {
      const written = getParameter(`${id}.${name}`);
      if (written !== null && field.parse(written) === undefined) forget(`${id}.${name}`);
    }
  }, [id, fields, snapshot]);
  return useMemo(() => {
    const texts: (string | null)[] = JSON.parse(snapshot);
    const problems: string[] = [];
    const entries = Object.entries(fields).map(([name, field], i) => {
      const written = texts[i] ?? undefined;
      const value = written === undefined ? field.fallback : field.parse(written);
      if (written !== undefined && value === undefined) {
        problems.push(
          `The link has ${name} = “${written.slice(0, 40)}”, but that must be ${field.expected}. This is the default.`,
        );
      }
      return [name, value ?? field.fallback];
    });
    function set(changes: Partial<Values<F>>): void {
      const discards = ([name, value]: [string, unknown]): boolean =>
        value === undefined && !!fields[name]?.isWork && getParameter(`${id}.${name}`) !== null;
      if (Object.entries(changes).some(discards)) checkpoint(id);
      setParameters(
        Object.entries(changes).map(([name, value]) => [
          `${id}.${name}`,
          value === undefined || value === fields[name]?.fallback ? undefined : String(value),
        ]),
      );
    }
    function reset(): void {
      checkpoint(id);
      setParameters(Object.keys(fields).map((name) => [`${id}.${name}`, undefined]));
    }
    return { id, values: Object.fromEntries(entries) as Values<F>, problems, set, reset };
  }, [id, fields, snapshot]);
}

/** For a field whose limit depends on the others: the value to use, and what to say if it was too large. */
export function within(name: string, value: number, max: number): [number, string[]] {
  return value <= max
    ? [value, []]
    : [max, [`The link has ${name} = ${value}, but here it goes up to ${max}.`]];
}
