import { composePrompt, locationProblem, quoted } from '../../../agents/prompt.js';
import { MARKER } from '../../../evidence/probes/text.js';
import type { AgentStep } from '../../../runs/flow.js';
import { freshWorktree, probeIn } from '../../../runs/workspaces.js';
import { describeCase } from '../../fix/case.js';
import { readContext } from '../context/build.js';
import type { Seat } from '../line-up.js';
import { describeRepro, type Repro, suiteOf } from '../repro.js';
import { type Bug, type Report, reportSchema } from '../results.js';
import { KEPT_DIFF } from './examine.js';
import { collectorOf } from './manual.js';
import { renderProgress } from './progress.js';
import type { Round, Track } from './types.js';

type Place = Pick<Round, 'number' | 'isVerification'>;

/** What the steps of every iteration share, whoever asks for it. */
export function iteration({ number, isVerification }: Place, seat: Seat) {
  return {
    ...seat,
    kind: 'agent',
    title: isVerification ? 'Verify' : `Iteration ${number}`,
    phase: 'tracks',
    role: isVerification ? 'track-verifier' : 'track-investigator',
    access: 'edit',
    result: reportSchema,
    summarize: ({ signal, summary }) => `${signal}: ${summary}`,
    objection: objectToReport,
  } satisfies Partial<AgentStep<Report>>;
}

export function iterationStep(bug: Bug, track: Track, place: Place, seat: Seat): AgentStep<Report> {
  const { name, repro, rounds, tree } = track;
  const { setup, line_up, hypotheses, accept_test_changes } = bug.run.input;
  const suite = suiteOf(bug, repro);
  const isSameSeat = ({ number, isVerification }: Round) =>
    !isVerification && line_up[name][number - 1]?.host === seat.host;
  const earlier = seat.resume ? rounds.findLast(isSameSeat) : undefined;
  const last = rounds.at(-1);
  return {
    ...iteration(place, seat),
    id: `${name}-${place.number}`,
    continues: earlier && `${name}-${earlier.number}`,
    commands: [repro.mode === 'MANUAL' ? [] : repro.command, suite ?? []].flat(),
    workspace: async (tools) => probeIn(await freshWorktree(tools, name, tree, setup)),
    prompt: (tools) =>
      composePrompt(
        `This is ${name}, iteration ${place.number} of at most ${line_up[name].length}.`,
        last &&
          last.number !== place.number - 1 &&
          `It follows iteration ${last.number}, since the track skipped ahead to its verifier.`,
        describeCase(bug),
        quoted('What the user suspects', hypotheses.map(({ text }) => text).join('\n')),
        describeRepro(repro),
        describeProbes(repro, collectorOf(bug, track)),
        quoted('Suite, which must not get worse', suite) ?? 'There is no suite, so read the tests of what you change.',
        accept_test_changes && 'The user allows you to correct an existing test that is wrong.',
        rounds.length > 0 &&
          quoted('Progress of this track; your folder holds its edits', renderProgress(track), 40_000),
        quoted("The track's patch so far", last?.showing?.diff ?? last?.trial?.diff, KEPT_DIFF),
        readContext(tools, { withFiles: !earlier }),
      ),
  };
}

function describeProbes({ mode }: Repro, collector: string | undefined): string | undefined {
  if (mode === 'SEMI_AUTO') return `In the page, a probe is: globalThis.dejabugProbe?.('H1', { value }); // ${MARKER}`;
  if (!collector) return undefined;
  return `In a page, a probe is: fetch('${collector}', { method: 'POST', body: JSON.stringify({ hypothesis: 'H1', data: { value } }) }); // ${MARKER}`;
}

function objectToReport({ cause, signal, test_command }: Report, folder: string): string | undefined {
  if (!cause && (signal === 'READY_FOR_FIX' || signal === 'SKIP_TO_VERIFY')) return `${signal} needs a cause`;
  if (/[;&|<>`$\n]/.test(test_command ?? '')) return 'test_command must be one simple command, with no shell operators';
  return cause?.file ? locationProblem(folder, cause.file, cause.line) : undefined;
}
