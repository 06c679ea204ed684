import { labelsIn } from '../../runs/flow.js';

const observe = labelsIn('observe');
const prove = labelsIn('prove');

/** The steps of a fix run. A lane is one try at a fix: "known", or its number. */
export const STEPS = {
  observe: observe('observe', 'Run the command'),
  suspects: observe('suspects', 'Gather suspects'),
  recall: observe('recall', 'Recall'),
  replay: prove('replay', 'Try the stored patch', 'known'),
  outcome: prove('outcome', 'Record how the known fix did'),
  hypothesize: (round: number) =>
    labelsIn('hypothesize')(`hypothesize-${round}`, `Hypothesize${round > 1 ? ' again' : ''}`),
  check: (hypothesis: string) => labelsIn('check')(`check-${hypothesis}`, `Check ${hypothesis}`),
  localize: labelsIn('localize')('localize', 'Localize'),
  fix: (lane: string) => labelsIn('fix')(`fix-${lane}`, lane === 'known' ? 'Make the known fix' : `Fix ${lane}`, lane),
  prove: (lane: string) => prove(`prove-${lane}`, 'Prove', lane),
  store: labelsIn('remember')('store', 'Store the incident'),
};

/** All agents of the flow use this one worktree in turn. */
export const WORKTREE = 'fix';

export function hypothesisId(position: number): string {
  return `h${position + 1}`;
}
