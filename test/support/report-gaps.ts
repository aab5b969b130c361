// The global set-up of each suite. It says what is left out, and in CI refuses what could be mended.
import { unavailableBackends } from 'nttkit/backends';
import { hasCompiler, hasVectors, matrixGaps } from './environment.ts';
import { makeScratch } from './tarball.ts';

export default async function reportGaps({ name: suite }) {
  const gaps = suite === 'matrix' ? [...matrixGaps] : [];
  const excused = [];
  if (!hasCompiler) gaps.push('the native backends (no C compiler; set CC)');
  for (const { name, reason } of hasCompiler ? await unavailableBackends() : [])
    (reason.includes('processor') ? excused : gaps).push(`${name} (${reason})`);
  // Not everyone has them, but a folder that is named must be there.
  if (!hasVectors)
    (process.env.NTTKIT_VECTORS ? gaps : excused).push(
      'the published vectors (set NTTKIT_VECTORS to their folder)',
    );

  if (process.env.CI && gaps.length > 0)
    throw new Error(`CI may not leave out:\n${gaps.join('\n')}`);
  const removeScratch = makeScratch();
  return () => {
    removeScratch();
    for (const line of [...gaps, ...excused]) console.log(`Left out: ${line}`);
  };
}
