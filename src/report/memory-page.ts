import { categoryKey, type Incident } from '../memory/incident.js';
import { describeSuccess, membersOf, type Pattern } from '../memory/pattern.js';
import { nameOf, STANDING_WORDS, type Standing, standingOf } from '../memory/standing.js';
import { incidentSections } from '../recall/views/detail.js';
import { redact } from '../system/redact.js';
import { cutMiddle, dayOf, oneLine, percent, plainText, plural } from '../system/text.js';
import type { ListedRecord } from './browser.js';
import { renderChart, TONES } from './chart.js';
import { badge, bar, type Content, html, section, table } from './html.js';
import type { Overview } from './overview.js';
import { renderPage } from './page.js';

/** The characters that all patches together may take, which keeps a large memory's page quick to open. */
const PATCH_ROOM = 40_000_000;

export function renderMemoryPage(
  project: string,
  { incidents, patterns, active, hotFiles, recurring }: Overview,
): string {
  const count = (standing: Standing) => incidents.filter((incident) => standingOf(incident) === standing).length;
  const [proven, verified] = [count('proven'), count('verified')];
  const tiles = [
    [incidents.length, 'incidents'],
    [proven, 'proven'],
    [verified, 'reported verified'],
    [incidents.length - proven - verified, 'not verified'],
    [patterns.length, 'patterns'],
  ];
  const most = hotFiles[0]?.[1] ?? 1;
  const none = (text: string) => html`<p><small>${text}</small></p>`;
  const body = html`<header><h1>Bugs in ${project}</h1>
<p>A fix is <b>proven</b> when dejabug saw its command fail before it and pass after it. Any other is somebody's report.</p></header>
<ul class="tiles">${tiles.map(([figure, name]) => html`<li><b>${figure}</b> ${name}</li>`)}</ul>
${section('Incidents over time', renderChart(incidents))}
<div class="columns">
${section(
  'Hot files',
  table(
    ['File', 'Incidents'],
    hotFiles.map(([file, times]) => [filterBy(file, file), html`${bar(times / most, 'fair')} ${times}`]),
  ) || none('No incident names a file.'),
)}
${section(
  'Recurring bugs',
  table(
    ['Bug', 'Times'],
    recurring.map(({ incident, times, lastAt }) => [
      html`${filterBy(incident.incident_id, headline(incident))}<small>last on ${dayOf(lastAt)}</small>`,
      times,
    ]),
  ) || none('No bug has come back.'),
)}
</div>
${section(patterns.length > 15 ? 'The 15 most used patterns' : 'Patterns', table(['Pattern', 'Success'], patterns.slice(0, 15).map(patternRow)))}
${section('Incidents', incidents.length === 0 ? none('The memory is empty. "dejabug mine" fills it from the project\'s past.') : LIST)}`;

  const patternOf = new Map(patterns.flatMap((pattern) => membersOf(pattern).map((id) => [id, pattern.pattern_id])));
  const patchLimit = Math.max(
    4000,
    Math.floor(PATCH_ROOM / Math.max(100, incidents.filter((incident) => incident.proof ?? incident.patch).length)),
  );
  const records = incidents.map((incident): ListedRecord => {
    const { incident_id: id, timestamp, root_cause } = incident;
    const [standing, pattern] = [standingOf(incident), patternOf.get(id)];
    const about = [dayOf(timestamp), categoryKey(root_cause.category), !active.has(id) && 'archived']
      .filter(Boolean)
      .join(' · ');
    const sections = shownSections(incident, patchLimit);
    return {
      id,
      title: headline(incident),
      standing: STANDING_WORDS[standing],
      tone: TONES[standing],
      about,
      sections: pattern ? [...sections, ['Pattern', pattern]] : sections,
    };
  });
  return renderPage(`Bugs in ${project}`, body, records);
}

export function renderIncidentPage(incident: Incident): string {
  const standing = standingOf(incident);
  const sections = shownSections(incident, PATCH_ROOM).map(([title, text]) =>
    section(title, html`<pre class="${title === 'Patch' ? 'diff' : ''}">${text}</pre>`),
  );
  const header = html`<header><h1>${headline(incident)}</h1><p>${badge(STANDING_WORDS[standing], TONES[standing])} ${incident.incident_id} · ${dayOf(incident.timestamp)}</p></header>`;
  return renderPage(headline(incident), [header, sections]);
}

const LIST = html`<div class="filters" role="search">
<label>Words, file or id <input type="search" autocomplete="off"></label>
<label>Fix <select><option value="">any</option>${Object.values(STANDING_WORDS).map((words) => html`<option>${words}</option>`)}</select></label>
</div>
<p><small id="count" role="status"></small></p><noscript>The list needs JavaScript.</noscript>
<div id="list"></div><button id="more" type="button" hidden>Show more</button>`;

const filterBy = (words: string, text: string) => html`<button type="button" data-filter="${words}">${text}</button>`;
const headline = ({ symptom, root_cause, failure }: Incident) =>
  oneLine(redact(nameOf(symptom || root_cause.description, failure).slice(0, 1000)), 160);

function patternRow(pattern: Pattern): Content[] {
  const { success_rate: rate, usage_history, pattern_id } = pattern;
  const about = `${plural(membersOf(pattern).length, 'incident')}, ${plural(usage_history.total_uses, 'use')}`;
  return [
    html`${filterBy(pattern_id, oneLine(redact(pattern.name), 100) || pattern_id)}<small>${about}. ${oneLine(redact(pattern.solution_template), 180)}</small>`,
    usage_history.total_uses === 0
      ? describeSuccess(pattern)
      : html`${bar(rate, rate >= 0.7 ? 'good' : rate >= 0.4 ? 'fair' : 'bad')} ${percent(rate)}`,
  ];
}

/** Redacts again, since a record may have been written by hand or under an earlier version's rules. */
function shownSections(incident: Incident, patchLimit: number): ListedRecord['sections'] {
  return Object.entries(incidentSections(incident)).flatMap(([title, text]) =>
    text ? [[title, redact(plainText(cutMiddle(text, title === 'Patch' ? patchLimit : 4000))).trimEnd()]] : [],
  );
}
