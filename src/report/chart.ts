import { STANDING_WORDS } from '../memory/standing.js';
import type { Card } from '../recall/index/card.js';
import { tally } from '../system/collections.js';
import { dayOf } from '../system/text.js';
import { DAY_MS } from '../system/units.js';
import { type Content, cssShare, html, table } from './html.js';
import { TONES } from './record-style.js';

const SERIES = [
  ['good', STANDING_WORDS.proven],
  ['fair', STANDING_WORDS.verified],
  ['plain', 'not verified'],
] as const;

const MOST_BARS = 48;
/** Each names the period that a time falls in. The finest that fits is used. */
const PERIODS: [name: string, days: number, labelOf: (time: number) => string][] = [
  ['day', 1, dayOf],
  ['week', 7, (time) => dayOf(time - ((new Date(time).getUTCDay() + 6) % 7) * DAY_MS)],
  ['month', 28, (time) => dayOf(time).slice(0, 7)],
  ['year', 365, (time) => dayOf(time).slice(0, 4)],
];

/** Stacked bars of incidents, newest first, over time, with the same figures as a table. */
export function renderChart(incidents: Card[]): Content {
  const [newest, oldest] = [incidents[0]?.time, incidents.at(-1)?.time];
  if (newest === undefined || oldest === undefined) return undefined;
  const start = Math.max(Math.min(oldest, newest - 13 * DAY_MS), newest - (MOST_BARS - 1) * 365 * DAY_MS);
  const [period, days, labelOf] = PERIODS.find(([, days]) => newest - start < days * DAY_MS * MOST_BARS) ?? [
    'day',
    1,
    dayOf,
  ];
  const steps = Array.from(
    { length: Math.ceil((newest - start) / (days * DAY_MS)) },
    (_, step) => start + step * days * DAY_MS,
  );
  const counts = new Map(tally(incidents.map((incident) => `${labelOf(incident.time)} ${TONES[incident.standing]}`)));
  const bars = [...new Set([...steps, newest].map(labelOf))].map((label) => {
    const parts = SERIES.map(([tone]) => ({ tone, count: counts.get(`${label} ${tone}`) ?? 0 }));
    return { label, parts, total: parts.reduce((sum, { count }) => sum + count, 0) };
  });
  const peak = Math.max(1, ...bars.map(({ total }) => total));
  const drawn = bars.map(
    ({ label, parts, total }) =>
      html`<div title="${label}: ${total}">${parts.map(({ tone, count }) => count > 0 && html`<span class="${tone}" style="height:${cssShare(count / peak)}"></span>`)}</div>`,
  );
  const rows = bars
    .filter(({ total }) => total > 0)
    .map(({ label, parts }) => [label, ...parts.map(({ count }) => count)]);
  return html`<p><small>${SERIES.map(([tone, name]) => html`<span class="${tone}">■</span> ${name} &nbsp; `)} The tallest bar is ${peak} in a ${period}.</small></p>
<div class="chart" role="img" aria-label="Incidents by ${period}. The table below has the figures.">${drawn}</div>
<div class="axis"><small>${bars[0]?.label}</small><small>${bars.at(-1)?.label}</small></div>
<details><summary>As a table</summary>${table([period, 'proven', 'reported', 'other'], rows)}</details>`;
}
