import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../agents/prompt.js';
import { diffSnapshots } from '../../git/changes.js';
import { openRepository } from '../../git/repository.js';
import { describeWarnings } from '../../memory/proof-warning.js';
import { describeConflicts, patchSnapshot } from '../../proof/apply.js';
import type { AgentStep, CodeStep } from '../../runs/flow.js';
import { reader } from '../../runs/workspaces.js';
import { describeCase } from '../steps/brief.js';
import { type ProofAttempt, proofAttemptSchema, proofViewOf } from '../steps/prove.js';
import { readContext } from './context/build.js';
import type { CrossTest } from './cross-test.js';
import { STEPS, TRACKS } from './ids.js';
import { KEPT_DIFF } from './repro/automatic.js';
import { type Bug, isAccepted, type Judgement, judgementSchema } from './results.js';
import { renderProgress } from './track/progress.js';
import { bestAttempt, bestRound } from './track/run.js';
import type { Repro, Track } from './types.js';

/** Names of hosts and models, which the judge must not see. One inside a path or an identifier is left alone. */
const AUTHOR =
  /(?<![\w./-])(?:claude(?: code)?|codex|(?:chat)?gpt|opus|sonnet|haiku|anthropic|openai)(?:[ -]\d(?:\.?\d)*)?(?![\w/-]|\.\w)/gi;

export function judgeStep(bug: Bug, tracks: Track[], crossTests: CrossTest[]): AgentStep<Judgement> {
  const { setup, line_up } = bug.run.input;
  const eligible = tracks.filter((track) => isAccepted(bestAttempt(track)));
  const isSame = isSamePatch(tracks);
  // Two patches together make a new one, which only the prover can check.
  const mayCombine = eligible.length === TRACKS.length && tracks.every(({ repro }) => repro.prove);
  const choices: Judgement['winner'][] = [
    ...eligible.map(({ name }) => name),
    ...(mayCombine ? (['both'] as const) : []),
    'neither',
  ];
  return {
    ...reader('base', bug.baseline.base, setup),
    ...line_up.judge,
    ...STEPS.judge,
    role: 'judge',
    // Judging one patch takes a child process one request. Handing it to a subagent of the host would take four.
    isChild: isSame && bug.run.input.plan_version >= 2,
    result: z.extend(judgementSchema, { winner: z.enum(choices) }),
    summarize: ({ winner }) => winner,
    prompt: (tools) =>
      composePrompt(
        describeCase(bug),
        readContext(tools, { withFiles: false }),
        ...new Set(tracks.map(({ repro }) => repro.description)),
        ...tracks.map((track, place) => describeEntry(track, isSame && place > 0)),
        ...crossTests.map(({ verdict, output }) => quoted('Cross test', `${verdict}\n${output}`)),
        isSame &&
          'The two patches are identical, so only ask whether that patch removes the cause, since two tracks can make one mistake.',
        `The winner must be one of: ${choices.join(', ')}.`,
      ),
  };
}

function isSamePatch(tracks: Track[]): boolean {
  const attempts = tracks.map(bestAttempt);
  return attempts.every(isAccepted) && new Set(attempts.map((attempt) => attempt?.diff)).size === 1;
}

/** If the patches cannot be merged, the result is the reason. */
export function combineStep(
  bug: Bug,
  prove: Required<Repro>['prove'],
  first: string,
  second: string,
): CodeStep<ProofAttempt | string> {
  return {
    ...STEPS.combine,
    kind: 'code',
    result: z.union([proofAttemptSchema, z.string()]),
    summarize: (attempt) => (typeof attempt === 'string' ? 'they conflict' : attempt.status),
    async perform(tools) {
      const repository = await openRepository(tools.context);
      const { patch } = await diffSnapshots(repository, bug.baseline.base, second);
      const merged = await patchSnapshot(repository, first, patch);
      if ('conflicts' in merged) return `They conflict:\n${describeConflicts(merged.conflicts)}`;
      return prove(tools, merged.snapshot);
    },
  };
}

function describeEntry(track: Track, isPatchShown: boolean): string {
  const best = bestRound(track);
  const attempt = best?.attempt;
  return composePrompt(
    `# Entry ${track.name}`,
    quoted('It was measured by', track.repro.seen?.command),
    quoted(`Progress of ${track.name}`, renderProgress(track).replace(AUTHOR, 'the agent'), 30_000),
    track.crash && 'It was cut short by a fault of its tools, which says nothing about its work.',
    !isPatchShown &&
      (quoted(`Patch of ${track.name}, from iteration ${best?.number}`, attempt?.diff, KEPT_DIFF) ??
        'It has no patch.'),
    quoted(`Result for ${track.name}: ${attempt?.status}`, attempt && proofViewOf(attempt).summary),
    quoted(`The prover's warnings on ${track.name}`, describeWarnings(attempt?.warnings).join('\n')),
  );
}
