import {
  describeHypothesis,
  describeOpenEnds,
  describeRecalled,
  type Facts,
  isChosenIn,
  laneFacts,
  listsOf,
  openingFacts,
  outcomeFacts,
} from '../runs/view/facts.js';
import { formatDuration, inWords, isGoodEnding, isOpen, MARKS, markedStatus } from '../runs/view/format.js';
import type { HypothesisView, LaneView, RunView, StepView } from '../runs/view/types.js';
import { cutMiddle, oneLine } from '../system/text.js';
import { badge, bar, bullets, type Content, facts, html, section, type Tone, table } from './html.js';
import type { Page } from './page.js';
import { renderWhySections, type Sources } from './why-sections.js';

export function runPage(view: RunView, sources: Sources): Page {
  const { change, lanes } = view;
  const tone = isGoodEnding(view) ? 'good' : isOpen(view) ? 'fair' : 'bad';
  const result = [view.reason, view.remedy].filter(Boolean).join('\n');
  const hypotheses = view.hypotheses.map((hypothesis) => renderHypothesis(hypothesis, view));
  const steps = table(
    ['Step', 'When', 'Took'],
    view.timeline.map((step) => stepRow(step, view)),
  );
  const lists = [...listsOf(view), ['Recalled', describeRecalled(view)] as const];
  const body = html`<header><h1>${oneLine(view.title, 200)}</h1>
<p>${badge(inWords(view.status), tone)} ${view.flow} run</p></header>
${section('Outcome', renderFacts([['Result', result], ...outcomeFacts(view), ...openingFacts(view)]))}
${section('To do', bullets(describeOpenEnds(view)))}
${section('Change', change && renderDiff(change.diff))}
${section('Hypotheses', hypotheses)}
<div class="columns">${lanes.map((lane) => renderLane(lane, view))}</div>
${section("The judge's scores", renderScores(lanes))}
${view.why && renderWhySections(view.why, sources)}
${section('Timeline', steps && html`<div class="timeline">${steps}</div>`)}
<div class="columns">${lists.map(([title, items]) => section(title, bullets(items)))}</div>`;
  return { title: oneLine(view.title, 80), body };
}

const renderDiff = (diff: string) => html`<pre class="diff">${cutMiddle(diff, 200_000).trimEnd()}</pre>`;

function renderFacts(list: Facts): Content {
  return facts(
    list.map(([name, whole]) => {
      const value = cutMiddle(whole, 3000);
      if (/^(?:Command|Failure)$/.test(name)) return [name, html`<code>${oneLine(value, 400)}</code>`];
      if (!/^(?:Proof|Prover|Warning)$/.test(name)) return [name, value];
      return [
        name,
        html`<span class="${name !== 'Warning' && value.startsWith('proven') ? 'good' : 'bad'}">${value}</span>`,
      ];
    }),
  );
}

function renderHypothesis(hypothesis: HypothesisView, view: RunView): Content {
  const { isChosen, labels, facts: details } = describeHypothesis(hypothesis, view);
  const [first, ...others] = labels;
  // Green is for the cause. Where a run chose none, every supported hypothesis may be it.
  const hasChoice = view.hypotheses.some((other) => isChosenIn(view, other));
  const isGreen = hasChoice ? isChosen : hypothesis.verdict === 'supported';
  const tone = isGreen ? 'good' : hypothesis.verdict === 'refuted' ? 'bad' : 'plain';
  return html`<article><h3>${first && badge(first, tone)} ${hypothesis.text}</h3><small>${[hypothesis.id, ...others].join(' · ')}</small>
${renderFacts(details)}</article>`;
}

function renderLane(lane: LaneView, { change, judgement, lanes }: RunView): Content {
  const { id, title, status, summary = '', diff } = lane;
  // The accepted change is shown above, and is repeated only for comparison with a rival.
  const isRepeat = lanes.length === 1 && diff === change?.diff;
  // The scores have a table of their own.
  const shown = laneFacts({ ...lane, scores: undefined });
  return section(title, [
    id === judgement?.winner && html`<p>${badge("the judge's choice", 'good')}</p>`,
    renderFacts([['Status', inWords(status)], ['Summary', summary], ...shown]),
    diff && !isRepeat && renderDiff(diff),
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
  const status = markedStatus(step);
  const tone: Tone = status === 'failed' ? 'bad' : step.by === 'code' ? 'plain' : 'fair';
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
    html`${MARKS[status]} ${step.title}<small>${about}</small>`,
    bar(step.duration_ms / span, tone, Math.min(0.99, (step.started_at - started_at) / span)),
    formatDuration(step.duration_ms),
  ];
}
