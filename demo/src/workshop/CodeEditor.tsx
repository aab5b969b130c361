import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Notice } from '../ui/Notice.tsx';

export const MOST_CHARACTERS = 4000;

interface CodeEditorProps {
  label: string;
  code: string;
  onChange(code: string): void;
  onRun(): void;
}

/** Tab is left to the browser, so that the keyboard can always get out. */
export function CodeEditor({ label, code, onChange, onRun }: CodeEditorProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const [refused, setRefused] = useState<number>();
  const [onEdit, onKey] = [useEffectEvent(onChange), useEffectEvent(onRun)];

  useEffect(() => {
    const withinLimit = EditorState.transactionFilter.of((change) => {
      const { length } = change.newDoc;
      if (change.docChanged) setRefused(length > MOST_CHARACTERS ? length : undefined);
      return length > MOST_CHARACTERS ? [] : change;
    });
    const onUpdate = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isRemote = transactions.some((each) => each.annotation(Transaction.remote));
      if (docChanged && !isRemote) onEdit(state.doc.toString());
    });
    const run = { key: 'Mod-Enter', run: () => (onKey(), true) };
    view.current = new EditorView({
      parent: holder.current as HTMLElement,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), EditorView.lineWrapping],
        [javascript(), syntaxHighlighting(classHighlighter), withinLimit, onUpdate],
        keymap.of([run, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label }),
      ],
    });
    return () => view.current?.destroy();
  }, [label]);

  // Undo, a link, a solution or another tab has changed it.
  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc === undefined || doc.toString() === code) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: code },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [code, label]);

  return (
    <div className="field">
      <div className="code" ref={holder} />
      {refused && (
        <Notice>
          That would make {refused} characters, and a step takes at most {MOST_CHARACTERS}. Nothing
          was changed.
        </Notice>
      )}
    </div>
  );
}
