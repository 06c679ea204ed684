import { typeAndMessage } from '../../failure/wording.js';
import { describeWarnings } from '../../memory/proof-warning.js';
import type { Context } from '../../system/context.js';
import { cutMiddle, oneLine, plainText, prefixLines } from '../../system/text.js';
import { RESUMABLE_ENDINGS } from '../events.js';
import {
  formatDiff,
  formatDuration,
  formatProof,
  formatUsage,
  inWords,
  isGoodEnding,
  MARKS,
  markedStatus,
} from './format.js';
import type { HypothesisView, LaneView, Request, RunView, StepView } from './types.js';

/** How a run stands, what it found, and what to do next. */
export function renderOutcome(context: Context, view: RunView): string {
  const { diagnosis, change, proof, judgement } = view;
  const causes = isGoodEnding(view) && !diagnosis ? view.hypotheses : [];
  return paragraphs([
    [`${inWords(view.status)}: ${block(view.reason)}`, view.remedy && block(view.remedy)],
    [
      diagnosis && field('Cause', `${diagnosis.root_cause}${diagnosis.location ? ` (${diagnosis.location})` : ''}`),
      judgement && field('Judge', `${judgement.winner}. ${judgement.reasoning}`),
      change && field('Fix', change.summary),
      change && field('Files', `${change.files.join(', ')} (${view.applied ? 'applied' : 'not applied yet'})`),
      proof && field('Proof', formatProof(proof)),
      ...describeWarnings(proof?.warnings),
      view.incident_id && field('Stored', view.incident_id),
      field('Run', `${view.run_id}, ${formatDuration(view.elapsed_ms)}, ${formatUsage(view)}`),
    ],
    section('Causes', causes.map(renderHypothesis)),
    section('Checked', bullets(view.checked)),
    section('Next steps', bullets(view.next_steps)),
    section('Notes', bullets(view.notes)),
    renderRequests(context, view),
    nextCommands(view).map(([purpose, command]) => `${purpose}: ${context.cli} ${command} ${view.run_id}`),
  ]);
}

/** The whole trail, ending with the outcome. */
export function renderRun(context: Context, view: RunView): string {
  const { failure, command, change } = view;
  const isListedBelow = isGoodEnding(view) && !view.diagnosis;
  return paragraphs([
    [
      `${view.flow}: ${view.title}`,
      field('Started', new Date(view.started_at).toISOString()),
      command && field('Command', command),
      failure && field('Failure', `${inWords(failure.kind)}, ${typeAndMessage(failure)}`),
      field('Phases', view.phases.map(({ name, status }) => `${MARKS[status]} ${name}`).join(', ')),
    ],
    section('Recalled', bullets(view.recalled.map(({ id, verdict, one_liner }) => `${id} ${verdict}: ${one_liner}`))),
    section(
      'Timeline',
      view.timeline.map(
        (step) => `  ${formatDuration(step.started_at - view.started_at).padStart(6)} ${renderStep(step)}`,
      ),
    ),
    section('Hypotheses', isListedBelow ? [] : view.hypotheses.map(renderHypothesis)),
    ...view.lanes.map((lane) => renderLane(lane, change?.diff)),
    [renderChange(view)],
    [renderOutcome(context, view)],
  ]);
}

/** The accepted change as a diff, or an empty string. */
export function renderChange({ change }: RunView): string {
  return change ? `Change:\n${indent(formatDiff(change.diff, 12_000), 2)}` : '';
}

export function renderStep(step: StepView): string {
  const { status, title, by, duration_ms, detail } = step;
  const facts = [by !== 'code' && by, status !== 'waiting' && duration_ms >= 50 && formatDuration(duration_ms)];
  const about = facts.filter(Boolean).join(', ');
  return `${MARKS[markedStatus(step)]} ${title}${about && ` (${about})`}${detail ? `: ${oneLine(detail, 200)}` : ''}`;
}

/** What a run waits for. The steps in `handedOut` are only named, so that they are not started twice. */
export function renderRequests(
  context: Context,
  view: RunView,
  { handedOut = [] as string[], next = `next ${view.run_id}` } = {},
): string[] {
  const lines = view.waiting_for.map((request) =>
    handedOut.includes(request.step) ? `Still to submit: ${request.step}` : renderRequest(context, view, request),
  );
  const hasSubagent = view.waiting_for.some(({ by }) => by === 'subagent');
  return hasSubagent ? [...lines, `When the subagents have ended, call: ${context.cli} ${next}`] : lines;
}

function renderRequest(context: Context, { run_id }: RunView, request: Request): string {
  const submit = `${context.cli} submit ${run_id} ${request.step} --from-user --reply`;
  if (request.by === 'user')
    return `Question for the user: ${request.title}\n${indent(request.question, 2)}\n  Submit the answer: ${submit} "ANSWER"`;
  const { subagent_type, model, prompt } = request;
  const lines = [`subagent_type: ${subagent_type}`, model && `model: ${model}`, `prompt: ${prompt}`];
  return [`Subagent task: ${request.title}`, ...lines].filter(Boolean).join('\n  ');
}

function nextCommands(view: RunView): [purpose: string, command: string][] {
  if (view.status === 'running') return [['Wait for it', 'wait']];
  if (view.status === 'interrupted' || RESUMABLE_ENDINGS.some((status) => status === view.status))
    return [['Continue it', 'resume']];
  if (view.flow === 'assess' && isGoodEnding(view))
    return [['Check the causes and fix one', 'fix --cmd "FAILING COMMAND" --from']];
  if (view.status === 'diagnosed') return [['Fix it', 'fix --quick --cmd "FAILING COMMAND" --from']];
  return view.change && !view.applied ? [['Apply it', 'apply']] : [];
}

function renderHypothesis(hypothesis: HypothesisView): string {
  const { id, text, confidence, predicted_check, verdict, evidence, observed, location, lane } = hypothesis;
  const facts = [verdict, confidence && `${confidence} confidence`, lane].filter(Boolean).join(', ');
  const details = Object.entries({ At: location, Check: predicted_check, Observed: observed, Evidence: evidence });
  return [
    `  ${MARKS[verdict ?? 'pending']} ${id}${facts && ` (${facts})`}: ${oneLine(text, 600)}`,
    ...details.flatMap(([name, value]) => (value ? `      ${name}: ${oneLine(value, 1200)}` : [])),
  ].join('\n');
}

function renderLane({ title, status, summary, proof, scores, diff }: LaneView, shownElsewhere?: string): Line[] {
  const scored = Object.entries(scores ?? {}).map(([name, score]) => `${inWords(name)} ${score}/5`);
  return [
    `${title}: ${inWords(status)}`,
    summary && indent(cutMiddle(summary, 2000), 2),
    proof && indent([`Prover: ${formatProof(proof)}`, ...describeWarnings(proof.warnings)].join('\n'), 2),
    scored.length > 0 && `  Scores: ${scored.join(', ')}`,
    diff && diff !== shownElsewhere && indent(formatDiff(diff, 6000), 4),
  ];
}

type Line = string | false | undefined;

const paragraphs = (groups: Line[][]) =>
  groups
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
const section = (title: string, lines: string[]) => (lines.length > 0 ? [`${title}:`, ...lines] : []);
const bullets = (items: string[]) => items.map((item) => `  - ${oneLine(item, 400)}`);
const field = (name: string, value: string) => `${`${name}:`.padEnd(9)}${oneLine(value, 800)}`;
const indent = (text: string, width: number) => prefixLines(' '.repeat(width), plainText(text).trimEnd());
/** Later lines are indented, so that quoted output cannot pass for a line of dejabug's. */
const block = (text: string) => indent(cutMiddle(text, 2000), 2).trimStart();
