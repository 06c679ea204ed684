import { expect, test } from 'vitest';
import { html } from '../../src/report/html.js';
import { runPage } from '../../src/report/run-page.js';

const lane = (id, diff) => ({ id, title: `Lane ${id}`, status: 'proven', diff });
const LISTS = ['phases', 'timeline', 'waiting_for', 'hypotheses', 'recalled', 'checked', 'next_steps', 'notes'];

/** The HTML of each section of a fixed run's page, by heading. */
function sectionsOf(more) {
  const view = {
    ...Object.fromEntries(LISTS.map((name) => [name, []])),
    run_id: 'sample-1',
    flow: 'sample',
    title: 'Pages are short',
    status: 'fixed',
    started_at: 0,
    elapsed_ms: 0,
    usage: { input_tokens: 0, output_tokens: 0, cost_usd: null, agent_calls: 0 },
    change: { files: ['a.js'], diff: '+accepted' },
    ...more,
  };
  const { source } = html`${runPage(view, new Map()).body}`;
  return Object.fromEntries([...source.matchAll(/<h2>(.*?)<\/h2>(.*?)<\/section>/gs)].map((match) => match.slice(1)));
}

test("the accepted change comes before the tracks, and only the judge's choice is marked", () => {
  const sections = sectionsOf({
    lanes: [lane('a', '+rival'), lane('b', '+accepted')],
    judgement: { winner: 'b', reasoning: 'It is simpler.' },
  });
  expect(Object.keys(sections)).toEqual(['Outcome', 'To do', 'Change', 'Lane a', 'Lane b']);
  expect(sections.Change).toContain('+accepted');
  expect(sections['Lane b']).toMatch(/badge good.*choice.*\+accepted/s);
  expect(sections['Lane a']).not.toContain('badge');
});

test.each([
  ['b', ['plain supported', 'good chosen as the cause', 'bad refuted']],
  ['both', ['good supported', 'good supported', 'bad refuted']],
])("when the judge picks %s, only the winner's supported hypotheses are green", (winner, badges) => {
  const { Hypotheses } = sectionsOf({
    lanes: [lane('a', '+rival'), lane('b', '+accepted')],
    judgement: { winner, reasoning: 'It is simpler.' },
    hypotheses: [
      { id: 'A-H1', text: 'The start is late', verdict: 'supported', lane: 'a' },
      { id: 'B-H1', text: 'The end is early', verdict: 'supported', lane: 'b' },
      { id: 'B-H2', text: 'The size is wrong', verdict: 'refuted', lane: 'b' },
    ],
  });
  expect([...Hypotheses.matchAll(/badge (\w+)">(.*?)</g)].map(([, tone, text]) => `${tone} ${text}`)).toEqual(badges);
});

test('a single attempt does not repeat the change', () => {
  const sections = sectionsOf({ lanes: [lane('a', '+accepted')] });
  expect(Object.keys(sections).filter((name) => sections[name].includes('+accepted'))).toEqual(['Change']);
});
