import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../agents/prompt.js';
import { diffSnapshots } from '../../git/changes.js';
import { openRepository } from '../../git/repository.js';
import { describeConflicts, patchSnapshot } from '../../proof/apply.js';
import type { AgentStep, CodeStep } from '../../runs/flow.js';
import { describeCase } from '../fix/case.js';
import { type Trial, trialSchema } from '../fix/results.js';
import { onBase, readContext } from './context/build.js';
import type { CrossTest } from './cross-test.js';
import { TRACKS } from './line-up.js';
import { describeRepro, type RunnableRepro } from './repro.js';
import { type Bug, isAccepted, type Judgement, judgementSchema } from './results.js';
import { KEPT_DIFF, proveChange } from './track/examine.js';
import { renderProgress } from './track/progress.js';
import { bestRound } from './track/run.js';
import type { Track } from './track/types.js';

/** An agent may sign its own notes. A name inside a path or an identifier is the project's, and stays. */
const AUTHOR =
  /(?<![\w./-])(?:claude(?: code)?|codex|(?:chat)?gpt|opus|sonnet|haiku|anthropic|openai)(?:[ -]\d(?:\.?\d)*)?(?![\w/-]|\.\w)/gi;

export function judgeStep(bug: Bug, tracks: Track[], crossTests: CrossTest[]): AgentStep<Judgement> {
  const { setup, line_up } = bug.run.input;
  const eligible = tracks.filter((track) => isAccepted(bestRound(track)?.trial));
  // Two patches together are a third, which nobody has tried by hand.
  const mayCombine = eligible.length === TRACKS.length && tracks.every(({ repro }) => repro.mode !== 'MANUAL');
  const isSamePatch = eligible.length > 1 && new Set(eligible.map((track) => bestRound(track)?.trial?.diff)).size === 1;
  const choices: Judgement['winner'][] = [
    ...eligible.map(({ name }) => name),
    ...(mayCombine ? (['both'] as const) : []),
    'neither',
  ];
  return {
    ...onBase(bug.observed.base, setup),
    ...line_up.judge,
    id: 'judge',
    title: 'Judge',
    phase: 'judge',
    role: 'judge',
    result: z.extend(judgementSchema, { winner: z.enum(choices) }),
    summarize: ({ winner }) => winner,
    prompt: (tools) =>
      composePrompt(
        describeCase(bug),
        readContext(tools, { withFiles: false }),
        ...new Set(tracks.map(({ repro }) => describeRepro(repro))),
        ...tracks.map(describeEntry),
        ...crossTests.map(({ verdict, output }) => quoted('Cross test', `${verdict}\n${output}`)),
        isSamePatch && 'The two patches are identical.',
        `The winner must be one of: ${choices.join(', ')}.`,
      ),
  };
}

/** Gives the reason instead of a trial where the patches cannot be merged. */
export function combineStep(bug: Bug, repro: RunnableRepro, first: Trial, second: Trial): CodeStep<Trial | string> {
  return {
    kind: 'code',
    id: 'combine',
    title: 'Prove both patches together',
    phase: 'judge',
    result: z.union([trialSchema, z.string()]),
    summarize: (trial) => (typeof trial === 'string' ? 'they conflict' : trial.status),
    async perform(tools) {
      const repository = await openRepository(tools.context);
      const { patch } = await diffSnapshots(repository, bug.observed.base, second.tree);
      const merged = await patchSnapshot(repository, first.tree, patch);
      if ('conflicts' in merged) return `They conflict:\n${describeConflicts(merged.conflicts)}`;
      return proveChange(tools, bug, repro, merged.snapshot);
    },
  };
}

function describeEntry(track: Track): string {
  const best = bestRound(track);
  const trial = best?.trial;
  return composePrompt(
    `# Entry ${track.name}`,
    track.repro.mode !== 'MANUAL' && quoted('It was measured by', track.repro.command),
    quoted(`Progress of ${track.name}`, renderProgress(track).replace(AUTHOR, 'the agent'), 30_000),
    track.crash && 'It was cut short by a fault of its tools, which says nothing about its work.',
    quoted(`Patch of ${track.name}, from iteration ${best?.number}`, trial?.diff, KEPT_DIFF) ?? 'It has no patch.',
    quoted(`Result for ${track.name}: ${trial?.status}`, trial?.reason),
  );
}
