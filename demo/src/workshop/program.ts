/** The steps so far as one program, and the way back from its lines to theirs. */
import { parse } from 'acorn';
import { CodeError } from './sandbox.ts';

const countLines = (code: string): number => code.split(/\r\n|[\n\r\u2028\u2029]/).length;

/** A semicolon keeps one step's last line from running on into the next. */
export const joined = (codes: readonly string[]): string => codes.join('\n;');

/** Which step has this line of the program, and which of its own lines that is. */
export function locate(codes: readonly string[], line: number): [step: number, line: number] {
  let step = 0;
  for (; step < codes.length - 1 && line > countLines(codes[step] ?? ''); step++)
    line -= countLines(codes[step] ?? '');
  return [step, Math.min(line, countLines(codes[step] ?? ''))];
}

/** Browsers give no line for a syntax error. One step is added at a time, so that it gets the blame. */
export function checkSyntax(codes: readonly string[]): void {
  for (let count = 1; count <= codes.length; count++) {
    try {
      parse(`'use strict'; ${joined(codes.slice(0, count))}`, { ecmaVersion: 'latest' });
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      throw new CodeError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
    }
  }
}
