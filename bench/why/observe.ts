// The part of `why` that ends with the ranking, with what it cost. run.mjs bundles this file.
import fs from 'node:fs';
import { runInWorktree } from '../../src/execution/worktree/run.js';
import { withWorktree } from '../../src/execution/worktree/worktree.js';
import { openRepository } from '../../src/git/repository.js';
import { takeSnapshot } from '../../src/git/snapshot.js';
import { makeContext } from '../../src/system/context.js';
import { rankFailure } from '../../src/why/explain.js';
import { openSession, runTrial } from '../../src/why/session.js';

export { rankUnits } from '../../src/why/rank.js';

export async function observe(facts, command, { withCost }) {
  const repository = await openRepository(makeContext(facts));
  return withWorktree(repository, await takeSnapshot(repository), {}, async (worktree) => {
    // The first run fills the runner's caches, so that neither measured run pays for that.
    if (withCost) await runInWorktree(worktree, command);
    const atStart = cpuTicks();
    if (withCost) await runInWorktree(worktree, command);
    const afterPlain = cpuTicks();
    const session = await openSession(worktree, { command });
    const first = await runTrial(session, '', { inspection: { coverage: 'budgeted' } });
    const evidence = first.isPass ? undefined : (await rankFailure(session, first)).evidence;
    if (!evidence) return { problem: first.output.slice(-500) };
    const { spectrum, clues } = evidence;
    const sources = new Map(spectrum.points.map(({ file }) => [file, clues.linesOf(file)]));
    const cost = withCost ? (cpuTicks() - afterPlain) / (afterPlain - atStart) : undefined;
    return { spectrum, clues: { ...clues, linesOf: undefined }, sources, cost };
  });
}

/** The CPU time of this process and of the children that have ended, on Linux. */
function cpuTicks() {
  const fields = fs.existsSync('/proc/self/stat') ? fs.readFileSync('/proc/self/stat', 'utf8').split(') ')[1] : '';
  return fields
    .split(' ')
    .slice(11, 15)
    .reduce((sum, ticks) => sum + Number(ticks), 0);
}
