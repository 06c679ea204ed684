import { STANDING_WORDS, type Standing } from '../memory/standing.js';
import type { RecordView } from '../recall/views/record.js';
import { ACTIVE_DAYS } from '../recall/views/summary.js';
import type { Context } from '../system/context.js';
import { dayOf, oneLine, percent, plural } from '../system/text.js';
import type { ListData } from './browser/data.js';
import { renderChart } from './chart.js';
import { badge, bar, bullets, type Content, html, section, type Tone, table } from './html.js';
import type { Overview } from './overview.js';
import type { Page } from './page.js';
import { badgesOf, classOf } from './record-style.js';

const MOST_PATTERNS = 15;

export function memoryPage({ cli }: Context, overview: Overview): Page {
  const { subject, records, hotFiles, recurring, patterns, activeCount } = overview;
  const title = `Bugs in ${subject}`;
  if (records.length + patterns.length === 0) return { title, body: emptyMemory(title, cli) };

  const groups: ListData['groups'] = {};
  const linkTo = (key: string, label: string, ids: string[]) => {
    groups[key] = { label, ids };
    return html`<a href="#only=${encodeURIComponent(key)}">${label}</a>`;
  };
  const most = hotFiles[0]?.ids.length ?? 1;
  const fileRows = hotFiles.map(({ file, project, ids }) => [
    [linkTo(project ? `${project}:${file}` : file, file, ids), project && html`<small>${project}</small>`],
    html`${bar(ids.length / most, 'fair')} ${ids.length}`,
  ]);
  const bugRows = recurring.map(({ title, ids, times, lastAt }) => [
    html`${linkTo(ids.at(-1) ?? '', title, ids)}<small>Seen ${times} times, last on ${dayOf(lastAt)}</small>`,
    ids.length,
  ]);
  const patternRows = patterns.slice(0, MOST_PATTERNS).map(({ pattern, view, ids }) => {
    const solution = view.sections.find(([name]) => name === 'Solution')?.[1] ?? '';
    const { success_rate: rate, usage_history } = pattern;
    return [
      html`${linkTo(view.id, view.title, ids)}<small>${oneLine(solution, 180)}</small>`,
      ids.length,
      usage_history.total_uses > 0 ? html`${bar(rate, toneOfRate(rate))} ${percent(rate)}` : view.about[0],
    ];
  });
  const note = (text: string) => html`<p><small>${text}</small></p>`;
  const period = `${plural(activeCount, 'active incident')}: the latest that were added or used within ${ACTIVE_DAYS} days`;

  const body = html`<header><h1>${title}</h1>
<p>A fix is <b>proven</b> when dejabug saw its command fail before it and pass after it. Any other is somebody's report.</p></header>
${FILTERS}
<div class="overview">
${renderTiles(overview)}
${section('Incidents over time', renderChart(records.map(({ card }) => card)))}
<div class="columns">
${section('Hot files', [table(['File', 'Incidents'], fileRows), note(fileRows.length > 0 ? `Among ${period}.` : `No source file is named by ${period}.`)])}
${section('Recurring bugs', table(['Bug', 'Incidents'], bugRows) || note('No bug has come back.'))}
</div>
${section(patterns.length > MOST_PATTERNS ? `The ${MOST_PATTERNS} most used patterns` : 'Patterns', table(['Pattern', 'Incidents', 'Success'], patternRows))}
</div>
${section('Incidents', LIST)}`;
  return { title, body, data: { records, groups } };
}

/** The page of one incident or pattern. */
export function recordPage(view: RecordView): Page {
  const { id, title, about, notes } = view;
  const badges = badgesOf(view).map(([text, tone]) => html`${badge(text, tone)} `);
  const sections = view.sections.map(
    ([name, text]) => text !== title && section(name, html`<pre class="${classOf(name)}">${text}</pre>`),
  );
  const header = html`<header><h1>${title}</h1><p>${badges}${[id, ...about].join(' · ')}</p></header>`;
  return { title, body: [header, section('What has happened since', bullets(notes)), sections] };
}

const FILTERS = html`<div class="filters" role="search">
<label>Search by symptom, file or id <input type="search" autocomplete="off"></label>
<label>Fix <select><option value="">any</option>${Object.entries(STANDING_WORDS).map(([value, words]) => html`<option value="${value}">${words}</option>`)}</select></label>
</div>`;

const LIST = html`<p><small id="count" role="status"></small> <small><a id="all" href="#" hidden>Show everything</a></small></p>
<noscript>The list needs JavaScript.</noscript>
<div id="list"></div><button id="more" type="button" hidden>Show more</button>`;

function renderTiles({ records, patterns }: Overview): Content {
  const count = (wanted: Standing) => records.filter(({ standing }) => standing === wanted).length;
  const doubted = records.filter(({ standing, doubts }) => standing === 'proven' && doubts.length > 0).length;
  const tiles = [
    [records.length, records.length === 1 ? 'incident' : 'incidents'],
    [count('proven'), doubted > 0 ? html`proven, <span class="bad">${doubted} in doubt</span>` : 'proven'],
    [count('verified'), STANDING_WORDS.verified],
    [count('partial') + count('unverified'), 'not verified'],
    [patterns.length, patterns.length === 1 ? 'pattern' : 'patterns'],
  ];
  return html`<ul class="tiles">${tiles.map(([figure, name]) => html`<li><b>${figure}</b> ${name}</li>`)}</ul>`;
}

function emptyMemory(title: string, cli: string): Content {
  const advice = html`<p>Fill it from this project's git history and past conversations:</p>
<pre class="command">${cli} mine --days 365 --store</pre>
<p>In Claude Code, <code>/debugger-scan</code> does the same. After that, each fix that you prove is added.</p>`;
  return [html`<header><h1>${title}</h1></header>`, section('The memory is empty', advice)];
}

const toneOfRate = (rate: number): Tone => (rate >= 0.7 ? 'good' : rate >= 0.4 ? 'fair' : 'bad');
