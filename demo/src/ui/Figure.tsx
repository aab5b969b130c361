/** The frame around every figure: prose and controls on one side, the picture on the other. */
import { createContext, useState } from 'react';
import type { ReactNode } from 'react';
import { Button, I18nProvider } from 'react-aria-components';
import type { FigureState } from '../state/figure.ts';
import { linkTo, restore, useCanRestore, useIsDisplaced } from '../state/location.ts';
import type { Pile } from '../state/undo.ts';
import { Notice } from './Notice.tsx';

/** Counts the presses of Reset, Undo and Redo, each of which stops whatever is playing. */
export const Interruptions = createContext(0);

function CopyLink({ id }: { id: string }): ReactNode {
  const [label, setLabel] = useState('Copy link');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(linkTo(id));
    } catch {
      prompt('This browser keeps its clipboard closed. Copy the link from here:', linkTo(id));
      return;
    }
    setLabel('Copied');
    setTimeout(() => setLabel('Copy link'), 2000);
  }
  return (
    <Button className="quiet" onPress={copy}>
      {label}
    </Button>
  );
}

function Restore({ pile, id, onPress }: { pile: Pile; id: string; onPress(): void }): ReactNode {
  return (
    <Button className="quiet" isDisabled={!useCanRestore(pile, id)} onPress={onPress}>
      {pile === 'undo' ? 'Undo' : 'Redo'}
    </Button>
  );
}

interface FigureProps {
  state: Pick<FigureState, 'id' | 'problems' | 'reset'>;
  /** For a figure that shares the state of an earlier one, which reports that state's problems. */
  id?: string;
  title: string;
  /** The picture goes below the prose, at the page's full width. */
  isWide?: boolean;
  prose: ReactNode;
  controls?: ReactNode;
  problems?: readonly string[];
  children: ReactNode;
}

export function Figure({
  state,
  id = state.id,
  title,
  isWide = false,
  prose,
  controls,
  problems = [],
  children,
}: FigureProps): ReactNode {
  const [interruptions, setInterruptions] = useState(0);
  const isDisplaced = useIsDisplaced(state.id);
  const interrupting = (action: () => void) => (): void => {
    setInterruptions(interruptions + 1);
    action();
  };
  return (
    // The course is in English, and its axes run from left to right in any locale.
    <I18nProvider locale="en">
      <section
        className={isWide ? 'figure wide' : 'figure'}
        id={id}
        tabIndex={-1}
        aria-labelledby={`${id}-title`}
      >
        {[...(id === state.id ? state.problems : []), ...problems].map((problem) => (
          <Notice key={problem}>{problem}</Notice>
        ))}
        {isDisplaced && (
          <p className="displaced" role="status">
            This shows the link’s version. Undo brings back your own.
          </p>
        )}
        <div className="story">
          <h2 id={`${id}-title`}>{title}</h2>
          {prose}
          <div className="controls">{controls}</div>
        </div>
        <div className="picture">
          <Interruptions value={interruptions}>{children}</Interruptions>
          <div className="tools">
            {(['undo', 'redo'] as const).map((pile) => (
              <Restore
                key={pile}
                pile={pile}
                id={state.id}
                onPress={interrupting(() => restore(pile, state.id))}
              />
            ))}
            <Button className="quiet" onPress={interrupting(state.reset)}>
              Reset
            </Button>
            <CopyLink id={id} />
          </div>
        </div>
      </section>
    </I18nProvider>
  );
}

export const Verdict = ({ good, children }: { good: boolean; children: ReactNode }): ReactNode => (
  <p className={`verdict ${good ? 'good' : 'bad'}`}>
    <span aria-hidden="true">{good ? '✓' : '✗'}</span> <span>{children}</span>
  </p>
);

export const Stats = ({ items }: { items: Record<string, ReactNode> }): ReactNode => (
  <dl className="stats">
    {Object.entries(items).map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

export const Legend = ({
  items,
}: {
  items: readonly (readonly [sign: string, colour: string, meaning: string])[];
}): ReactNode => (
  <p className="legend">
    {items.map(([sign, colour, meaning]) => (
      <span key={meaning}>
        <span aria-hidden="true" style={{ color: `var(--${colour})` }}>
          {sign}
        </span>{' '}
        {meaning}
      </span>
    ))}
  </p>
);

/** All of a value in hexadecimal, with the digits marked in which it differs from another. */
export const Digits = ({ text, against = text }: { text: string; against?: string }): ReactNode => (
  <code className="digits">
    {[...text].map((digit, i) => (digit === against[i] ? digit : <mark key={i}>{digit}</mark>))}
  </code>
);
