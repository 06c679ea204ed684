import { typeAndMessage } from '../failure/wording.js';
import { filesOf, type Incident, patchOf } from '../memory/incident.js';
import { redactIncident } from '../memory/make-incident.js';
import { describeTestChanges } from '../memory/proof-record.js';
import { describeWarnings } from '../memory/proof-warning.js';
import { nameOf, STANDING_WORDS, standingOf } from '../memory/standing.js';
import { patchNotes } from '../recall/views/detail.js';
import { formatDuration, formatProof, formatUsage, inWords } from '../runs/view/format.js';
import type { RunView } from '../runs/view/types.js';
import { redactDeep } from '../system/redact.js';
import { cutMiddle, oneLine, plainText, plural } from '../system/text.js';
import type { Overview } from './overview.js';

/** Summaries for a pull request. Stored text cannot add a link, an image, a mention or any HTML to one. */

export function runMarkdown(view: RunView): string {
  const { diagnosis, change, proof, failure, judgement } = view;
  const hypotheses = view.hypotheses.map(
    ({ text, verdict, evidence }) =>
      `${verdict ? `**${verdict}:** ` : ''}${inline(text)}${evidence ? ` _Evidence:_ ${inline(evidence, 400)}` : ''}`,
  );
  const lanes = view.lanes.map(({ title, status, proof, scores = {} }) => {
    const marks = Object.entries(scores).map(([name, score]) => `${inWords(name)} ${score}/5`);
    return inline(
      [`${title}: ${inWords(status)}`, proof && `prover: ${inWords(proof.status)}`, ...marks]
        .filter(Boolean)
        .join(', '),
    );
  });
  return paragraphs([
    `## ${inline(view.title, 160)}`,
    field('Result', inline(`${inWords(view.status)}. ${view.reason}`)),
    field('Failure', failure && code(typeAndMessage(failure))),
    field(
      'Cause',
      diagnosis && `${inline(diagnosis.root_cause)}${diagnosis.location ? ` (${code(diagnosis.location)})` : ''}`,
    ),
    field('Fix', change && `${inline(change.summary)} (${change.files.map(code).join(', ')})`),
    field('Proof', proof ? `${view.command ? `${code(view.command)}, ` : ''}${inline(formatProof(proof))}` : 'none'),
    field('Judge', judgement && inline(`${judgement.winner}. ${judgement.reasoning}`)),
    list('Hypotheses', hypotheses),
    list('Lines of work', view.lanes.length > 1 ? lanes : []),
    list(
      'Next steps',
      view.next_steps.map((step) => inline(step)),
    ),
    folded('Patch', 'diff', change?.diff),
    `_dejabug ${inline(view.flow)} run ${code(view.run_id)}: ${inline(`${formatDuration(view.elapsed_ms)}, ${formatUsage(view)}`)}_`,
  ]);
}

export function incidentMarkdown(stored: Incident): string {
  const incident = redactIncident(stored);
  const { symptom, proof } = incident;
  const proven = proof && [
    `${code(proof.command)}, ${formatProof({ ...proof, status: 'proven', summary: '' })}.`,
    proof.suite_summary ? inline(proof.suite_summary) : proof.suite && `No new failure in ${code(proof.suite)}.`,
    describeTestChanges(proof),
    ...describeWarnings(proof.warnings).map((warning) => inline(warning)),
  ];
  return paragraphs([
    `## ${inline(nameOf(symptom, incident.failure), 160)}`,
    field('Cause', inline(incident.root_cause.description)),
    field('Fix', inline(incident.fix.approach)),
    field('Files', filesOf(incident).map(code).join(', ')),
    field('Proof', proven?.filter(Boolean).join(' ') ?? `none; the fix is ${STANDING_WORDS[standingOf(incident)]}.`),
    list(
      'Ruled out',
      (incident.ruled_out ?? []).map((guess) => inline(guess)),
    ),
    folded('Failure', 'text', symptom.trim().includes('\n') ? cutMiddle(symptom, 4000) : undefined),
    folded('Patch', 'diff', patchOf(incident)),
    field('About the patch', inline(patchNotes(incident).join(' '))),
    `_dejabug incident ${code(incident.incident_id)}_`,
  ]);
}

export function memoryMarkdown(project: string, { incidents, patterns, hotFiles, recurring }: Overview): string {
  const named = (incident: Incident) =>
    `${inline(redactDeep(nameOf(incident.symptom, incident.failure)), 160)} (${STANDING_WORDS[standingOf(incident)]})`;
  return paragraphs([
    `## Bugs in ${inline(project)}`,
    `${plural(incidents.length, 'incident')}, of which ${incidents.filter(({ proof }) => proof).length} proven, and ${plural(patterns.length, 'pattern')}.`,
    list(
      'Hot files',
      hotFiles.map(([file, count]) => `${code(file)}: ${count}`),
    ),
    list(
      'Recurring bugs',
      recurring.map(({ incident, times }) => `${named(incident)}: ${times} times`),
    ),
    list('Latest', incidents.slice(0, 10).map(named)),
  ]);
}

const paragraphs = (blocks: (string | false | undefined)[]) => `${blocks.filter(Boolean).join('\n\n')}\n`;
const field = (name: string, value: string | undefined) => value && `**${name}:** ${value}`;
const list = (title: string, items: string[]) =>
  items.length > 0 && `**${title}**\n\n${items.map((item) => `- ${item}`).join('\n')}`;

/** Addresses, mentions and issue references become code, since a forge would link them however they were escaped. */
function inline(text: string, limit = 1500): string {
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

function code(text: string): string {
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
