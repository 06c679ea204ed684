import type { Context } from '../../system/context.js';
import { cutMiddle, oneLine, plainText, prefixLines } from '../../system/text.js';
import { renderWhy } from '../../why/render.js';
import {
  describeHypothesis,
  describeRecalled,
  laneFacts,
  listsOf,
  nextCommands,
  openingFacts,
  outcomeFacts,
} from './facts.js';
import { formatDiff, formatDuration, inWords, isGoodEnding, MARKS, markedStatus } from './format.js';
import type { HypothesisView, LaneView, Request, RunView, StepView } from './types.js';

/** How a run stands, what it found, and what to do next. */
export function renderOutcome(context: Context, view: RunView): string {
  const causes = isGoodEnding(view) && !view.diagnosis ? view.hypotheses : [];
  // A flow's text may be read on another machine, so it names the program plainly. A plugin has none on PATH.
  const runnable = (text: string) => text.replaceAll('`dejabug ', () => `\`${context.cli} `);
  return paragraphs([
    [`${inWords(view.status)}: ${block(view.reason)}`, view.remedy && block(runnable(view.remedy))],
    outcomeFacts(view).map(field),
    section('Causes', renderHypotheses(causes, view)),
    ...listsOf(view).map(([title, items]) => section(title, bullets(items.map(runnable)))),
    renderRequests(context, view),
    nextCommands(view).map(([purpose, command]) => `${purpose}: ${context.cli} ${command} ${view.run_id}`),
  ]);
}

/** The whole trail, ending with the outcome. */
export function renderRun(context: Context, view: RunView): string {
  const isListedBelow = isGoodEnding(view) && !view.diagnosis;
  return paragraphs([
    [`${view.flow}: ${view.title}`, ...openingFacts(view).map(field)],
    section('Recalled', bullets(describeRecalled(view))),
    section('Observed in the failing run', view.why ? [indent(renderWhy(view.why), 2)] : []),
    section(
      'Timeline',
      view.timeline.map(
        (step) => `  ${formatDuration(step.started_at - view.started_at).padStart(6)} ${renderStep(step)}`,
      ),
    ),
    section('Hypotheses', isListedBelow ? [] : renderHypotheses(view.hypotheses, view)),
    ...view.lanes.map((lane) => renderLane(lane, view.change?.diff)),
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

function renderHypotheses(hypotheses: HypothesisView[], view: RunView): string[] {
  return hypotheses.flatMap((hypothesis) => {
    const { id, text, verdict = 'pending' } = hypothesis;
    const { labels, facts } = describeHypothesis(hypothesis, view);
    return [
      `  ${MARKS[verdict]} ${id}${labels.length > 0 ? ` (${labels.join(', ')})` : ''}: ${oneLine(text, 600)}`,
      ...facts.map(([name, value]) => `      ${name}: ${oneLine(value, 1200)}`),
    ];
  });
}

function renderLane(lane: LaneView, shownElsewhere?: string): Line[] {
  const { title, status, summary, diff } = lane;
  return [
    `${title}: ${inWords(status)}`,
    summary && indent(cutMiddle(summary, 2000), 2),
    ...laneFacts(lane).map(([name, value]) => indent(`${name}: ${value}`, 2)),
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
const bullets = (items: string[]) => items.map((item) => `  - ${oneLine(item, 1200)}`);
const field = ([name, value]: [string, string]) => `${`${name}:`.padEnd(9)}${oneLine(value, 800)}`;
const indent = (text: string, width: number) => prefixLines(' '.repeat(width), plainText(text).trimEnd());
/** Later lines are indented, so that quoted output cannot pass for a line of dejabug's. */
const block = (text: string) => indent(cutMiddle(text, 2000), 2).trimStart();
