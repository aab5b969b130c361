/** React Aria's controls, in the few shapes that the figures use. */
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import type { Typed } from '../numbers.ts';

interface Control<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

interface SliderProps extends Control<number> {
  min?: number;
  max: number;
  /** Replaces the bare number. */
  output?: string;
}

export function Slider({ label, min = 0, max, output, ...control }: SliderProps): ReactNode {
  return (
    <Aria.Slider className="slider" minValue={min} maxValue={max} {...control}>
      <Aria.Label>{label}</Aria.Label>
      <Aria.SliderOutput>{output ?? control.value}</Aria.SliderOutput>
      <Aria.SliderTrack className="track">
        {({ state }) => (
          <>
            <div className="fill" style={{ width: `${100 * state.getThumbPercent(0)}%` }} />
            <Aria.SliderThumb className="thumb" />
          </>
        )}
      </Aria.SliderTrack>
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

export function PolynomialField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Typed;
  onChange(text: string): void;
}): ReactNode {
  return (
    <Aria.TextField
      className="field"
      value={value.text}
      onChange={onChange}
      isInvalid={value.problem !== undefined}
      validationBehavior="aria"
      maxLength={400}
    >
      <Aria.Label>{label}</Aria.Label>
      <Aria.TextArea
        rows={Math.ceil((value.text.length + 1) / 30)}
        autoComplete="off"
        spellCheck={false}
      />
      <Aria.FieldError className="notice">{value.problem}</Aria.FieldError>
    </Aria.TextField>
  );
}
