import { labelsIn, numbered } from '../../runs/flow.js';

const observe = labelsIn('observe');
const check = labelsIn('check');
const prove = labelsIn('prove');

const again = (turn: number) => (turn > 1 ? ' again' : '');
const FIX_TITLES: Record<string, string> = {
  known: 'Make the known fix',
  quick: 'Quick fix',
  'quick-2': 'Quick fix again',
};

/** The steps of a fix run. A lane is one try at a fix: "known", "quick", "quick-2", or its number. */
export const STEPS = {
  observe: observe('observe', 'Run the command'),
  suite: (corrections: number) => observe(numbered('suite', corrections + 1), 'Run the suite'),
  why: observe('why', 'Observe the failing test'),
  suspects: observe('suspects', 'Gather suspects'),
  recall: observe('recall', 'Recall'),
  replay: prove('replay', 'Try the stored patch', 'known'),
  outcome: prove('outcome', 'Record how the known fix did'),
  hypothesize: (round: number) => labelsIn('hypothesize')(`hypothesize-${round}`, `Hypothesize${again(round)}`),
  experiment: (hypothesis: string, turn = 1) =>
    check(numbered(`experiment-${hypothesis}`, turn), `Experiment on ${hypothesis}${again(turn)}`),
  check: (hypothesis: string, turn = 1) =>
    check(numbered(`check-${hypothesis}`, turn), `Check ${hypothesis}${again(turn)}`),
  localize: (pass: number) => labelsIn('localize')(numbered('localize', pass), `Localize${again(pass)}`),
  fix: (lane: string) => labelsIn('fix')(`fix-${lane}`, FIX_TITLES[lane] ?? `Fix ${lane}`, lane),
  prove: (lane: string) => prove(`prove-${lane}`, 'Prove', lane),
  store: labelsIn('remember')('store', 'Store the incident'),
};

/** A checker that cannot decide may ask for one more experiment, and then checks again. */
export const CHECK_TURNS = 2;

/** All agents of the flow use this one worktree in turn. */
export const WORKTREE = 'fix';

export function hypothesisId(position: number): string {
  return `h${position + 1}`;
}
