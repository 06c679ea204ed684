import { typeAndMessage } from '../failure/wording.js';
import { formatDuration, formatProof, formatUsage, inWords, isGoodEnding, isOpen, MARKS } from '../runs/view/format.js';
import type { HypothesisView, LaneView, ProofView, RunView, StepView } from '../runs/view/types.js';
import { cutMiddle, oneLine } from '../system/text.js';
import { badge, bar, bullets, type Content, facts, html, section, type Tone, table } from './html.js';
import { renderPage } from './page.js';

export function renderRunPage(view: RunView): string {
  const { diagnosis, change, proof, failure, judgement, lanes } = view;
  const tone = isGoodEnding(view) ? 'good' : isOpen(view) ? 'fair' : 'bad';
  const outcome = facts({
    Result: [view.reason, view.remedy].filter(Boolean).join('\n'),
    Command: view.command && html`<code>${view.command}</code>`,
    Failure: failure && html`<code>${oneLine(typeAndMessage(failure), 400)}</code>`,
    Cause: diagnosis && html`${diagnosis.root_cause} ${diagnosis.location && html`<code>${diagnosis.location}</code>`}`,
    Fix: change && `${change.summary} (${view.applied ? 'applied' : 'not applied'})`,
    Proof: proof && renderProof(proof),
    'Stored as': view.incident_id,
    Usage: `${formatDuration(view.elapsed_ms)}, ${formatUsage(view)}`,
  });
  const body = html`<header><h1>${oneLine(view.title, 200)}</h1>
<p>${badge(inWords(view.status), tone)} ${view.flow} run ${view.run_id} · ${new Date(view.started_at).toISOString().slice(0, 16).replace('T', ' ')}</p></header>
${section('Outcome', outcome)}
${section(
  'Hypotheses',
  view.hypotheses.map((hypothesis) => renderHypothesis(hypothesis, lanes)),
)}
<div class="columns">${lanes.map(renderLane)}</div>
${section('Judge', judgement && html`<p>${badge(judgement.winner, 'fair')} ${judgement.reasoning}</p>${renderScores(lanes)}`)}
${section('Change', change && !lanes.some(({ diff }) => diff === change.diff) && renderDiff(change.diff))}
${section(
  'Timeline',
  view.timeline.length > 0 &&
    html`<div class="timeline">${table(
      ['Step', 'When', 'Took'],
      view.timeline.map((step) => stepRow(step, view)),
    )}</div>`,
)}
<div class="columns">${[
    section('Checked', bullets(view.checked)),
    section('Recalled', bullets(view.recalled.map(({ id, verdict, one_liner }) => `${verdict} ${id}: ${one_liner}`))),
    section('Next steps', bullets(view.next_steps)),
    section('Notes', bullets(view.notes)),
  ]}</div>`;
  return renderPage(oneLine(view.title, 80), body);
}

const renderDiff = (diff: string) => html`<pre class="diff">${cutMiddle(diff, 200_000).trimEnd()}</pre>`;

function renderProof(proof: ProofView): Content {
  return html`<span class="${proof.status === 'proven' ? 'good' : 'bad'}">${cutMiddle(formatProof(proof), 3000)}</span>`;
}

function renderHypothesis(hypothesis: HypothesisView, lanes: LaneView[]): Content {
  const { id, text, verdict, confidence, location, lane } = hypothesis;
  const tone = verdict === 'supported' ? 'good' : verdict === 'refuted' ? 'bad' : 'plain';
  const about = [id, lanes.find((other) => other.id === lane)?.title ?? lane, confidence && `${confidence} confidence`]
    .filter(Boolean)
    .join(' · ');
  return html`<article><h3>${verdict && badge(verdict, tone)} ${text}</h3><small>${about}</small>
${facts({ At: location && html`<code>${location}</code>`, Check: hypothesis.predicted_check, Evidence: hypothesis.evidence })}</article>`;
}

function renderLane({ title, status, summary, proof, diff }: LaneView): Content {
  return section(title, [
    facts({ Status: inWords(status), Summary: summary, Prover: proof && renderProof(proof) }),
    diff && renderDiff(diff),
  ]);
}

function renderScores(lanes: LaneView[]): Content {
  const scored = lanes.filter(({ scores }) => scores);
  const criteria = [...new Set(scored.flatMap(({ scores = {} }) => Object.keys(scores)))];
  const cell = (score: number | undefined) => score !== undefined && html`${bar(score / 5, 'fair')} ${score}/5`;
  return table(
    ['Score', ...scored.map(({ title }) => title)],
    criteria.map((name) => [inWords(name), ...scored.map(({ scores }) => cell(scores?.[name]))]),
  );
}

function stepRow(step: StepView, { started_at, timeline }: RunView): Content[] {
  const span = Math.max(1, ...timeline.map((other) => other.started_at + other.duration_ms - started_at));
  const tone: Tone = step.status === 'failed' ? 'bad' : step.by === 'code' ? 'plain' : 'fair';
  const tokens = step.usage.input_tokens + step.usage.output_tokens;
  const about = [
    step.by,
    step.status !== 'done' && step.status,
    tokens > 0 && `${tokens} tokens`,
    step.detail && oneLine(step.detail, 300),
  ]
    .filter(Boolean)
    .join(' · ');
  return [
    html`${MARKS[step.status]} ${step.title}<small>${about}</small>`,
    bar(step.duration_ms / span, tone, Math.min(0.99, (step.started_at - started_at) / span)),
    formatDuration(step.duration_ms),
  ];
}
