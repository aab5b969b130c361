/** The code that the student last ran through the final step with success. Only this is raced. */
import { forGood, isText } from '../state/storage.ts';

export const passedCode = (): string | undefined => forGood.get('workshop passed', isText);

export const keepPassed = (code: string): void => forGood.set('workshop passed', code);
