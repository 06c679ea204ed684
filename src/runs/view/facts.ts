// The wording of a run that `inspect`, the Markdown summary and the HTML page share, so that they cannot disagree.
import { typeAndMessage } from '../../failure/wording.js';
import { describeWarnings } from '../../memory/proof-warning.js';
import { RESUMABLE_ENDINGS } from '../events.js';
import { formatDuration, formatProof, formatUsage, inWords, MARKS } from './format.js';
import type { HypothesisView, LaneView, ProofView, RunView } from './types.js';

/** Names with their values. A name without one is left out. */
export type Facts = [name: string, value: string][];

/** What the run set out from, and how far it got. */
export function openingFacts({ started_at, command, failure, phases }: RunView): Facts {
  return given({
    Started: new Date(started_at).toISOString(),
    Command: command,
    Failure: failure && `${inWords(failure.kind)}, ${typeAndMessage(failure)}`,
    Phases: phases.map(({ name, status }) => `${MARKS[status]} ${name}`).join(', '),
  });
}

export function outcomeFacts(view: RunView): Facts {
  const { diagnosis, judgement, change, proof } = view;
  return [
    ...given({
      Cause: diagnosis && `${diagnosis.root_cause}${diagnosis.location ? ` (${diagnosis.location})` : ''}`,
      Judge: judgement && `${judgement.winner}. ${judgement.reasoning}`,
      Fix: change?.summary,
      Files: change && `${change.files.join(', ')} (${view.applied ? 'applied' : 'not applied yet'})`,
    }),
    ...proofFacts('Proof', proof),
    ...given({
      Stored: view.incident_id,
      Run: `${view.run_id}, ${formatDuration(view.elapsed_ms)}, ${formatUsage(view)}`,
    }),
  ];
}

export function laneFacts({ proof, scores = {} }: LaneView): Facts {
  const scored = Object.entries(scores).map(([name, score]) => `${inWords(name)} ${score}/5`);
  return [...proofFacts('Prover', proof), ...given({ Scores: scored.join(', ') })];
}

/** Several hypotheses may be supported. Chosen is the one that the diagnosis rests on, or those of the winning track. */
export function isChosenIn({ diagnosis, judgement }: RunView, { id, verdict, lane }: HypothesisView): boolean {
  return judgement && lane
    ? verdict === 'supported' && lane === judgement.winner
    : id === diagnosis?.supported_hypothesis_id;
}

export function describeHypothesis(hypothesis: HypothesisView, view: RunView) {
  const { verdict, confidence, lane, location, predicted_check, observed, evidence } = hypothesis;
  const isChosen = isChosenIn(view, hypothesis);
  const labels = [isChosen && 'chosen as the cause', verdict, confidence && `${confidence} confidence`, lane];
  const check = view.next_steps.some((step) => step.includes(predicted_check ?? '')) ? undefined : predicted_check;
  return {
    isChosen,
    labels: labels.flatMap((label) => label || []),
    facts: given({ At: location, Check: check, Observed: observed, Evidence: evidence }),
  };
}

/** What the user can do next, each with a command that takes the run's id. */
export function nextCommands(view: RunView): [purpose: string, command: string][] {
  if (view.status === 'running') return [['Wait for it', 'wait']];
  if (view.status === 'interrupted' || RESUMABLE_ENDINGS.some((status) => status === view.status))
    return [['Continue it', 'resume']];
  if (view.status === 'diagnosed')
    return [[view.flow === 'assess' ? 'Check the causes and fix one' : 'Fix it', 'fix --quick --suite auto --from']];
  return view.change && !view.applied ? [['Apply it', 'apply']] : [];
}

/** The lists that follow the outcome, by title. */
export function listsOf(view: RunView): [title: string, items: string[]][] {
  return Object.entries({ Checked: view.checked, 'Next steps': view.next_steps, Notes: view.notes });
}

export function describeRecalled({ recalled }: RunView): string[] {
  return recalled.map(({ id, verdict, one_liner }) => `${id} ${verdict}: ${one_liner}`);
}

/** For a reader who cannot answer from where they read: the open questions, and the commands without this machine's paths. */
export function describeOpenEnds(view: RunView): string[] {
  return [
    ...view.waiting_for.map((request) =>
      request.by === 'user' ? `Question for the user: ${request.question}` : `Subagent task: ${request.title}`,
    ),
    ...nextCommands(view).map(([purpose, command]) => `${purpose}: dejabug ${command} ${view.run_id}`),
  ];
}

function proofFacts(name: string, proof: ProofView | undefined): Facts {
  const warnings = describeWarnings(proof?.warnings).map((text) => text.replace(/^Warning: /, ''));
  return proof ? [[name, formatProof(proof)], ...warnings.flatMap((Warning) => given({ Warning }))] : [];
}

function given(values: Record<string, string | undefined>): Facts {
  return Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
}
