/** The frame around every figure: prose and controls on one side, the picture on the other. */
import { Component, useState } from 'react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { messageOf } from '../numbers.ts';
import type { FigureState } from '../state/figure.ts';
import { currentAddress } from '../state/location.ts';

export const Notice = ({ children }: { children: ReactNode }): ReactNode => (
  <p className="notice" role="alert">
    {children}
  </p>
);

export class Boundary extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError = (error: unknown): { problem: string } => ({
    problem: messageOf(error),
  });

  override render(): ReactNode {
    if (this.state.problem === undefined) return this.props.children;
    return <Notice>This chapter cannot be shown: {this.state.problem}</Notice>;
  }
}

function CopyLink(): ReactNode {
  const [label, setLabel] = useState('Copy link');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(currentAddress());
      setLabel('Copied');
    } catch {
      setLabel('Copy the address bar');
    }
    setTimeout(() => setLabel('Copy link'), 2000);
  }
  return (
    <Button className="quiet" onPress={copy}>
      {label}
    </Button>
  );
}

interface FigureProps {
  state: Pick<FigureState, 'id' | 'problems' | 'reset'>;
  title: string;
  prose: ReactNode;
  controls?: ReactNode;
  problems?: readonly string[];
  children: ReactNode;
}

export function Figure({
  state,
  title,
  prose,
  controls,
  problems = [],
  children,
}: FigureProps): ReactNode {
  return (
    <section className="figure" id={state.id} aria-labelledby={`${state.id}-title`}>
      <div className="story">
        <h2 id={`${state.id}-title`}>{title}</h2>
        {prose}
        <div className="controls">{controls}</div>
      </div>
      <div className="picture">
        {[...state.problems, ...problems].map((problem) => (
          <Notice key={problem}>{problem}</Notice>
        ))}
        {children}
        <div className="tools">
          <Button className="quiet" onPress={state.reset}>
            Reset
          </Button>
          <CopyLink />
        </div>
      </div>
    </section>
  );
}

/** For what may be wider than a phone. */
export const Scroller = ({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode => (
  <div className="scroller" role="group" aria-label={label} tabIndex={0}>
    {children}
  </div>
);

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
