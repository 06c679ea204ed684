import path from 'node:path';
import * as z from 'zod/mini';
import { execute } from '../../execution/execute.js';
import { readInvocation } from '../../execution/invocation.js';
import { excerptOf } from '../../failure/excerpt.js';
import { listChanges } from '../../git/changes.js';
import { openRepository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { swapTests } from '../../proof/rules/test-files.js';
import type { CodeStep, Tools } from '../../runs/flow.js';
import { freshWorktree } from '../../runs/workspaces.js';
import { suiteCommand } from '../steps/case.js';
import { TRACK_TITLES, trackSteps } from './ids.js';
import type { Bug } from './results.js';
import { bestAttempt } from './track/run.js';
import type { Track } from './types.js';

const crossTestSchema = z.object({ verdict: z.string(), output: z.string() });
export type CrossTest = z.infer<typeof crossTestSchema>;

/** Runs one track's tests on the other's patch, and for comparison on the unfixed code and on its own patch. */
export function crossTestStep(bug: Bug, own: Track, other: Track): CodeStep<CrossTest> | undefined {
  const [tests, rival] = [own, other].map((track) => bestAttempt(track)?.tree);
  const command = testCommandOf(bug, own);
  if (!tests || !rival || !command) return undefined;
  const title = TRACK_TITLES[own.name];
  return {
    ...trackSteps(own.name).crossTest,
    kind: 'code',
    result: crossTestSchema,
    summarize: ({ verdict }) => verdict,
    async perform(tools) {
      const runs = await runTests(tools, bug, own, { command, tests, rival });
      if (!runs) return { verdict: describeNoTest(own), output: '' };
      const { unfixed, crossed, fixed } = runs;
      const word = ({ isPass }: { isPass: boolean }) => (isPass ? 'pass' : 'fail');
      return {
        verdict: `${title}'s tests (${command}) ${word(crossed)} on ${TRACK_TITLES[other.name]}'s patch, ${word(fixed)} on its own, and ${word(unfixed)} without a fix.`,
        output: crossed.isPass ? '' : excerptOf(crossed.output, 3000),
      };
    },
  };
}

function describeNoTest({ name, repro }: Track): string {
  return repro.seen?.script || repro.seen?.failure?.failing_tests.length
    ? `${TRACK_TITLES[name]} added no test. The reproduction is one, and counts as its regression test.`
    : `${TRACK_TITLES[name]} brought no regression test.`;
}

/** A track's own command counts only if it starts a runner that is in use already, or names a file of its patch. */
function testCommandOf(bug: Bug, track: Track): string | undefined {
  const { repro, rounds } = track;
  const known = [suiteCommand(bug, repro.suite) ?? [], repro.seen?.command ?? []].flat();
  const named = rounds.findLast(({ report }) => report.test_command)?.report.test_command ?? '';
  const programOf = (command: string) => command.trim().split(/\s/)[0];
  const isTest =
    known.some((command) => programOf(command) === programOf(named)) ||
    bestAttempt(track)?.files.some((file) => named.includes(path.basename(file)));
  return isTest ? named : known[0];
}

/** Returns nothing when the track has changed no test, apart from the reproduction that both were given. */
async function runTests(
  tools: Tools,
  { run, baseline: { base } }: Bug,
  { name, repro, retired }: Track,
  { command, tests, rival }: { command: string; tests: Snapshot; rival: Snapshot },
) {
  const repository = await openRepository(tools.context);
  const script = repro.seen?.script;
  const testFiles = script ? [path.join(repository.top, script)] : [];
  const invocation = await readInvocation(repository, tests, { commands: [command], cwd: run.cwd, testFiles });
  const withTests = (product: Snapshot) => swapTests(repository, invocation, { product, tests });
  const added = await listChanges(repository, base, await withTests(base));
  if (added.every(({ file }) => file === script && retired.length === 0)) return undefined;
  const runOn = async (product: Snapshot) => {
    const worktree = await freshWorktree(tools, name, await withTests(product), run.input.setup);
    return execute(worktree, { command, timeoutMs: run.input.timeoutMs, signal: tools.signal });
  };
  return { unfixed: await runOn(base), crossed: await runOn(rival), fixed: await runOn(tests) };
}
