import type { ProgramMistake } from 'nttkit/lab';
import type { ReactNode } from 'react';
import { FieldError, Label, TextArea, TextField } from 'react-aria-components';
import { range } from '../numbers.ts';

interface EditorProps {
  text: string;
  limit: number;
  /** The line that is running. */
  line: number | undefined;
  mistake: ProgramMistake | undefined;
  onChange(text: string): void;
}

export function Editor({ text, limit, line, mistake, onChange }: EditorProps): ReactNode {
  const lines = Math.max(4, text.split('\n').length);
  return (
    <TextField
      className="field"
      value={text}
      onChange={onChange}
      maxLength={limit}
      isInvalid={mistake !== undefined}
      validationBehavior="aria"
    >
      <Label>Program</Label>
      <div className="editor">
        <div aria-hidden="true">
          {range(lines).map((i) => (
            <span
              key={i}
              className={i + 1 === mistake?.line ? 'v' : i + 1 === line ? 'now' : undefined}
            >
              {i + 1}
            </span>
          ))}
        </div>
        <TextArea
          rows={lines + 1}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
        />
      </div>
      <FieldError className="notice">
        <span role="alert">
          Line {mistake?.line}: {mistake?.reason}
        </span>
      </FieldError>
    </TextField>
  );
}
