/** React Aria's controls, in the few shapes that the figures use. */
import { useState } from 'react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { show } from '../numbers.ts';
import type { Typed } from '../numbers.ts';
import { nextSeed } from '../random.ts';
import { TEXT_LIMIT } from '../state/figure.ts';
import { Notice } from './Notice.tsx';

interface Control<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

interface Bounded extends Control<number> {
  min?: number;
  max: number;
}

/**
 * What is typed counts as soon as it is in range. If it then leaves the range, as 4000 does on its way
 * to 40000, the value from before the edit comes back, and the field says what it takes.
 */
export function NumberField({ label, value, min = 0, max, onChange }: Bounded): ReactNode {
  const [kept, setDraft] = useState<{ text: string; over: number; before: number }>();
  const draft = kept?.over === value ? kept : undefined;
  const text = draft?.text ?? `${value}`;
  const fits = (typed: string): boolean => /^-?\d+$/.test(typed) && +typed >= min && +typed <= max;
  function change(typed: string): void {
    const before = draft?.before ?? value;
    const next = fits(typed) ? +typed + 0 : before;
    setDraft({ text: typed, over: next, before });
    if (next !== value) onChange(next);
  }
  return (
    <>
      <input
        className="number"
        type="number"
        aria-label={`${label}, as a number`}
        aria-invalid={!fits(text)}
        style={{ width: `${Math.max(`${min}`.length, `${max}`.length) + 5}ch` }}
        min={min}
        max={max}
        value={text}
        onChange={({ target }) => change(target.value)}
        onBlur={() => setDraft(undefined)}
        // With the focus, the wheel would change the number and not move the page.
        onWheel={({ currentTarget }) => currentTarget.blur()}
      />
      {!fits(text) && (
        <Notice>
          {label} is a whole number from {show(min)} to {show(max)}.
        </Notice>
      )}
    </>
  );
}

interface SliderProps extends Bounded {
  /** What the number means. */
  output?: string | undefined;
  /** For a number field that counts in other units than the slider. */
  field?: Omit<Bounded, 'label'>;
}

export function Slider({ output, field, ...bounded }: SliderProps): ReactNode {
  const { label, min = 0, max, ...control } = bounded;
  return (
    <Aria.Slider className="slider" minValue={min} maxValue={max} {...control}>
      <Aria.Label>{label}</Aria.Label>
      {output && <Aria.SliderOutput>{output}</Aria.SliderOutput>}
      <Aria.SliderTrack className="track">
        {({ state }) => (
          <>
            <div
              className="fill"
              style={{ width: `${max > min ? 100 * state.getThumbPercent(0) : 0}%` }}
            />
            <Aria.SliderThumb className="thumb" />
          </>
        )}
      </Aria.SliderTrack>
      <NumberField {...bounded} {...field} />
    </Aria.Slider>
  );
}

type Options<K extends string> = Record<K, string | { label: string }>;

const labelled = <K extends string>(options: Options<K>): [string, string][] =>
  Object.entries<Options<K>[K]>(options).map(([key, option]) => [
    key,
    typeof option === 'string' ? option : option.label,
  ]);

export function Choice<K extends string>({
  label,
  options,
  value,
  onChange,
}: Omit<Control<K>, 'value'> & { options: Options<K>; value: K | null }): ReactNode {
  return (
    <Aria.RadioGroup
      className="choice"
      orientation="horizontal"
      value={value}
      onChange={(key) => onChange(key as K)}
    >
      <Aria.Label className="label">{label}</Aria.Label>
      {labelled(options).map(([key, text]) => (
        <Aria.Radio className="pill" key={key} value={key}>
          {text}
        </Aria.Radio>
      ))}
    </Aria.RadioGroup>
  );
}

export function Checks<K extends string>({
  label,
  options,
  value,
  onChange,
}: Control<readonly K[]> & { options: Options<K> }): ReactNode {
  return (
    <Aria.CheckboxGroup
      className="choice"
      value={[...value]}
      onChange={(keys) => onChange(keys as K[])}
    >
      <Aria.Label className="label">{label}</Aria.Label>
      {labelled(options).map(([key, text]) => (
        <Aria.Checkbox className="pill check" key={key} value={key}>
          {text}
        </Aria.Checkbox>
      ))}
    </Aria.CheckboxGroup>
  );
}

interface TextFieldProps extends Control<string> {
  limit?: number;
  problem?: string | undefined;
  /** In place of a one-line input. */
  children?: ReactNode;
}

/** An edit that would pass the limit is refused whole, with a message. `maxLength` would cut it. */
export function TextField({
  label,
  value,
  limit = TEXT_LIMIT,
  problem,
  onChange,
  children = <Aria.Input autoComplete="off" spellCheck={false} />,
}: TextFieldProps): ReactNode {
  const [refused, setRefused] = useState<{ length: number; over: string }>();
  function change(text: string): void {
    setRefused(text.length > limit ? { length: text.length, over: value } : undefined);
    if (text.length <= limit) onChange(text);
  }
  return (
    <Aria.TextField
      className="field"
      value={value}
      onChange={change}
      isInvalid={problem !== undefined}
      validationBehavior="aria"
    >
      <Aria.Label>{label}</Aria.Label>
      {refused?.over === value && (
        <Notice>
          That would make {refused.length} characters, and this field takes at most {limit}. Nothing
          was changed.
        </Notice>
      )}
      {children}
      <Aria.FieldError className="notice">
        <span role="alert">{problem}</span>
      </Aria.FieldError>
    </Aria.TextField>
  );
}

export const PolynomialField = ({
  value: { text, problem },
  ...control
}: Omit<Control<string>, 'value'> & { value: Typed }): ReactNode => (
  <TextField value={text} problem={problem} {...control}>
    <Aria.TextArea rows={Math.ceil((text.length + 1) / 30)} autoComplete="off" spellCheck={false} />
  </TextField>
);

/** Moves on to the next seed. */
export const Reseed = ({ label, value, onChange }: Control<number>): ReactNode => (
  <Aria.Button className="pill" onPress={() => onChange(nextSeed(value))}>
    {label}
  </Aria.Button>
);
