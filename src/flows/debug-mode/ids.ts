import { labelsIn, numbered } from '../../runs/flow.js';

export const TRACKS = ['track-a', 'track-b'] as const;
export type TrackName = (typeof TRACKS)[number];
export const TRACK_TITLES = { 'track-a': 'Track A', 'track-b': 'Track B' } as const;
export const TRACK_LETTERS = { 'track-a': 'A', 'track-b': 'B' } as const;

const context = labelsIn('context');
const judge = labelsIn('judge');
const remember = labelsIn('remember');

/** The steps of a debug-mode run that belong to neither track. */
export const STEPS = {
  observe: context('observe', 'Run the command'),
  suite: (corrections: number) => context(numbered('suite', corrections + 1), 'Run the suite'),
  why: context('why', 'Observe the failing test'),
  suspects: context('suspects', 'Gather suspects'),
  recall: context('recall', 'Recall'),
  repro: (number: number) => context(`repro-${number}`, 'Assess how to reproduce it'),
  reproCheck: (number: number) => context(`repro-${number}-check`, 'See it fail'),
  suiteCheck: context('suite-check', 'See the suite run'),
  collectors: context('collectors', 'Reserve a probe collector for each track'),
  judge: judge('judge', 'Judge'),
  combine: judge('combine', 'Prove both patches together'),
  store: remember('store', 'Store the incident'),
  archive: remember('archive', 'Archive both tracks'),
};

/** The steps that build a context. A run by hand may build several, and numbers them. */
export function contextSteps(number?: number) {
  const id = number ? `context-${number}` : 'context';
  return {
    order: context(`${id}-order`, 'An order for a context'),
    recall: context(`${id}-recall`, 'Recall'),
    survey: context(id, 'Find the relevant files'),
    bundle: context(`${id}-bundle`, 'Bundle the context'),
  };
}

/** The steps of a track, and of its round `number`. Titles name the track, since plain output mixes the two. */
export function trackSteps(track: TrackName, number = 1) {
  const step = (id: string, title: string, phase = 'tracks') =>
    labelsIn(phase)(`${track}-${id}`, `${TRACK_LETTERS[track]}: ${title}`, track);
  return {
    start: step('start', 'Start the track'),
    order: { ...step(`${number}-order`, ''), title: `An order for ${TRACK_TITLES[track]}` },
    iterate: (title: string) => step(`${number}`, title),
    dispute: step(`${number}-dispute`, 'Rule on a dispute'),
    disputeCheck: step(`${number}-dispute-check`, 'See it fail'),
    reproduce: step(`${number}-reproduce`, 'Reproduce'),
    try: step(`${number}-try`, 'Try it by hand'),
    collect: step(`${number}-try-collect`, 'Read the probes'),
    prove: step(`${number}-prove`, 'Prove'),
    record: step(`${number}-record`, 'Signal'),
    crossTest: step('cross-test', 'Cross-test', 'judge'),
  };
}
export type TrackSteps = ReturnType<typeof trackSteps>;
