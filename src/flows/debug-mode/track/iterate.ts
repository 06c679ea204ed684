import { composePrompt, locationProblem, quoted } from '../../../agents/prompt.js';
import { MARKER } from '../../../evidence/probes/text.js';
import type { AgentStep } from '../../../runs/flow.js';
import { freshWorktree, probeIn } from '../../../runs/workspaces.js';
import { describeCase, describeSuiteToRun } from '../../steps/brief.js';
import { suiteCommand } from '../../steps/case.js';
import { readContext } from '../context/build.js';
import { type TrackSteps, trackSteps } from '../ids.js';
import type { Seat } from '../line-up.js';
import { KEPT_DIFF } from '../repro/automatic.js';
import { type Bug, type Report, reportSchema } from '../results.js';
import type { Round, Track } from '../types.js';
import { describeMethod } from './method.js';
import { renderProgress } from './progress.js';

export type Turn = Pick<Round, 'number' | 'isVerification'> & { seat: Seat };

/** The fields that every iteration's step has, whether the flow or a person asks for it. */
export function iteration(steps: TrackSteps, { number, isVerification, seat }: Turn) {
  return {
    ...seat,
    ...steps.iterate(isVerification ? 'Verify' : `Iteration ${number}`),
    kind: 'agent',
    role: isVerification ? 'track-verifier' : 'track-investigator',
    access: 'edit',
    result: reportSchema,
    summarize: ({ signal, summary }) => `${signal}: ${summary}`,
    objection: objectToReport,
  } satisfies Partial<AgentStep<Report>>;
}

export function iterationStep(bug: Bug, track: Track, turn: Turn): AgentStep<Report> {
  const { name, repro, rounds, tree } = track;
  const { setup, line_up, hypotheses, accept_test_changes } = bug.run.input;
  const { seat } = turn;
  const suite = suiteCommand(bug, repro.suite);
  const probe = repro.pageProbe(name);
  const isSameSeat = ({ number, isVerification }: Round) =>
    !isVerification && line_up[name][number - 1]?.host === seat.host;
  const earlier = seat.resume ? rounds.findLast(isSameSeat) : undefined;
  const last = rounds.at(-1);
  return {
    ...iteration(trackSteps(name, turn.number), turn),
    continues: earlier && trackSteps(name, earlier.number).iterate('').id,
    commands: [repro.seen?.command ?? [], suite ?? []].flat(),
    workspace: async (tools) => probeIn(tools, await freshWorktree(tools, name, tree, setup)),
    prompt: (tools) =>
      composePrompt(
        `This is ${name}, iteration ${turn.number} of at most ${line_up[name].length}.`,
        last &&
          last.number !== turn.number - 1 &&
          `It follows iteration ${last.number}, since the track skipped ahead to its verifier.`,
        describeCase(bug, { inFull: !last }),
        !turn.isVerification && !earlier && describeMethod(bug, name),
        quoted('What the user suspects', hypotheses.map(({ text }) => text).join('\n')),
        repro.description,
        probe && `In a page, a probe is: ${probe} // ${MARKER}`,
        describeSuiteToRun(bug, repro.suite),
        accept_test_changes && 'The user allows you to correct an existing test that is wrong.',
        rounds.length > 0 &&
          quoted('Progress of this track; your folder holds its edits', renderProgress(track), 40_000),
        quoted("The track's patch so far", last?.result?.diff ?? last?.attempt?.diff, KEPT_DIFF),
        readContext(tools, { withFiles: !earlier }),
      ),
  };
}

function objectToReport({ cause, signal, test_command }: Report, folder: string): string | undefined {
  if (!cause && (signal === 'READY_FOR_FIX' || signal === 'SKIP_TO_VERIFY')) return `${signal} needs a cause`;
  if (/[;&|<>`$\n]/.test(test_command ?? '')) return 'test_command must be one simple command, with no shell operators';
  return cause?.file ? locationProblem(folder, cause.file, cause.line) : undefined;
}
