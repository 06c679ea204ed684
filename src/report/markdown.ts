// Summaries for a pull request. Stored text cannot add a link, an image, a mention or any HTML to one.
import { STANDING_WORDS } from '../memory/standing.js';
import type { RecordView } from '../recall/views/record.js';
import {
  describeHypothesis,
  describeOpenEnds,
  type Facts,
  laneFacts,
  listsOf,
  openingFacts,
  outcomeFacts,
} from '../runs/view/facts.js';
import { inWords } from '../runs/view/format.js';
import type { RunView } from '../runs/view/types.js';
import { cutMiddle, oneLine, plainText, plural } from '../system/text.js';
import { renderWhy } from '../why/render.js';
import type { Overview } from './overview.js';

const MOST_LATEST = 10;

export function runMarkdown(view: RunView): string {
  const hypotheses = view.hypotheses.map((hypothesis) => {
    const { labels, facts } = describeHypothesis(hypothesis, view);
    return `**${inline([hypothesis.id, ...labels].join(', '))}:** ${inline(hypothesis.text)} ${inSequence(facts)}`;
  });
  const lanes = view.lanes.map(
    (lane) => `${inline(`${lane.title}: ${inWords(lane.status)}.`)} ${inSequence(laneFacts(lane))}`,
  );
  const facts = [...outcomeFacts(view), ...openingFacts(view)];
  return paragraphs([
    `## ${inline(view.title, 160)}`,
    field('Result', inline([`${inWords(view.status)}.`, view.reason, view.remedy].join(' '))),
    ...facts.map(([name, value]) => field(name, /^(?:Command|Failure)$/.test(name) ? code(value) : inline(value))),
    list('To do', inlineAll(describeOpenEnds(view))),
    list('Hypotheses', hypotheses),
    list('Lines of work', lanes),
    ...listsOf(view).map(([title, items]) => list(title, inlineAll(items))),
    folded('Observed in the failing run', 'text', view.why && renderWhy(view.why)),
    folded('Patch', 'diff', view.change?.diff),
    `_dejabug ${inline(view.flow)} run ${code(view.run_id)}_`,
  ]);
}

export function recordMarkdown({ id, title, standing, about, notes, sections }: RecordView): string {
  const textOf = (wanted: string) => sections.find(([name]) => name === wanted)?.[1];
  const blocks = sections.map(([heading, text]) => {
    const name = heading.replace(/ \((?:confidence|not the cause).*/, '');
    const [first = '', ...rest] = text.split('\n');
    if (/^(?:Symptom|Patch)$/.test(name) || text === title) return undefined;
    if (name === 'Example') return folded(name, 'text', text);
    if (name === 'Files') return field(name, [first, ...rest].map(code).join(', '));
    if (name === 'Proof') return list(name, [code(first), ...inlineAll(rest)]);
    const isList = /^(?:Ruled out|Caveats|Incidents|Its tests)$/.test(name);
    return isList ? list(name, inlineAll([first, ...rest])) : field(name, inline(text));
  });
  const symptom = textOf('Symptom');
  return paragraphs([
    `## ${inline(title, 160)}`,
    ...notes.map((note) => `> ${inline(note)}`),
    ...blocks,
    !standing && field('Success', inline(about.join(', '))),
    standing && standing !== 'proven' && field('Proof', `none; the fix is ${STANDING_WORDS[standing]}.`),
    folded('Failure', 'text', symptom?.trim().includes('\n') ? symptom : undefined),
    folded('Patch', 'diff', textOf('Patch')),
    `_dejabug ${standing ? 'incident' : 'pattern'} ${code(id)}_`,
  ]);
}

export function memoryMarkdown({ subject, records, patterns, hotFiles, recurring, activeCount }: Overview): string {
  const proven = records.filter(({ standing }) => standing === 'proven');
  const latest = records.slice(0, MOST_LATEST).map(({ title, card, doubts }) => {
    const project = subject === 'all projects' && card.project;
    return `${inline(title)} (${inline([STANDING_WORDS[card.standing], ...doubts, project].filter(Boolean).join(', '))})`;
  });
  return paragraphs([
    `## Bugs in ${inline(subject)}`,
    `${plural(records.length, 'incident')}, of which ${proven.length} proven, and ${plural(patterns.length, 'pattern')}.`,
    records.length === 0 && "To fill the memory from this project's past, run `dejabug mine --days 365 --store`.",
    list(
      `Hot files among ${plural(activeCount, 'active incident')}`,
      hotFiles.map(
        ({ file, project, ids }) => `${code(file)}${project ? ` in ${inline(project)}` : ''}: ${ids.length}`,
      ),
    ),
    list(
      'Recurring bugs',
      recurring.map(({ title, times }) => `${inline(title)}: ${times} times`),
    ),
    list('Latest', latest),
  ]);
}

const inlineAll = (texts: string[]) => texts.map((text) => inline(text));
const inSequence = (facts: Facts) => facts.map(([name, value]) => `_${name}:_ ${inline(value, 400)}`).join(' ');
const paragraphs = (blocks: (string | false | undefined)[]) => `${blocks.filter(Boolean).join('\n\n')}\n`;
const field = (name: string, value: string | undefined) => value && `**${name}:** ${value}`;
const list = (title: string, items: string[]) =>
  items.length > 0 && `**${title}**\n\n${items.map((item) => `- ${item.trimEnd()}`).join('\n')}`;

/** Addresses, mentions and issue references become code, since a forge would link them however they were escaped. */
export function inline(text: string, limit = 1500): string {
  return oneLine(text, limit)
    .split(/(`[^`<]+`|(?:\b[a-z]{2,20}:\/\/|\bwww\.|@)[^\s`<>]+|#\d+)/i)
    .map((piece, at) =>
      at % 2 === 1
        ? code(piece.replaceAll('`', ''))
        : piece
            .replace(/[\\`*_[\]|~$#!]/g, '\\$&')
            .replaceAll('&', '&amp;')
            .replaceAll('<', '&lt;')
            .replaceAll('>', '&gt;'),
    )
    .reduce((line, piece) => line + (line.endsWith('`') && piece.startsWith('`') ? ' ' : '') + piece, '')
    .replace(/^(\d*)([-+.)])/, '$1\\$2');
}

export function code(text: string): string {
  const line = oneLine(text, 400);
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line || ' '}${fence}`;
}

function folded(title: string, language: string, content: string | undefined): string | undefined {
  const text = content && plainText(cutMiddle(content, 30_000)).trimEnd();
  const fence = fenceFor(text ?? '', 3);
  return text && `<details><summary>${title}</summary>\n\n${fence}${language}\n${text}\n${fence}\n\n</details>`;
}

function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}
