// The global set-up of a test run.
import { unavailableBackends } from 'nttkit/backends';
import { gaps, hasCompiler } from './environment.ts';
import { makeScratch } from './tarball.ts';

export default async function reportGaps() {
  const missing = hasCompiler ? await unavailableBackends() : [];
  const lines = [...gaps, ...missing.map(({ name, reason }) => `${name} (${reason})`)];
  const excused = missing.filter(({ reason }) => reason.includes('processor'));
  if (process.env.CI && lines.length > excused.length) {
    throw new Error(`CI may not leave out:\n${lines.join('\n')}`);
  }
  const removeScratch = makeScratch();
  return () => {
    removeScratch();
    for (const line of lines) console.log(`Left out: ${line}`);
  };
}
