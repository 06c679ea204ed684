import path from 'node:path';
import * as z from 'zod/mini';
import type { CodeStep, Tools } from '../../../runs/flow.js';
import { writeAtomic } from '../../../system/files.js';
import { redact } from '../../../system/redact.js';
import { cutMiddle, fileAndLine, oneLine, plainText, prefixLines } from '../../../system/text.js';
import { TRACK_TITLES, type TrackName, trackSteps } from '../ids.js';
import { SIGNALS, type Signal } from '../results.js';
import type { Round, Track } from '../types.js';

/** Enough to see what ran. */
const PASSING_OUTPUT = 800;

export function progressFile({ folder }: Pick<Tools, 'folder'>, track: TrackName): string {
  return path.join(folder, `${track}-progress.md`);
}

/** The document names no host or model, since the judge reads it. */
export function renderProgress({ name, rounds }: Pick<Track, 'name' | 'rounds'>): string {
  return [`# ${TRACK_TITLES[name]}: progress\n`, ...rounds.map(renderRound)].join('\n');
}

export function renderRound({ number, isVerification, report, ruling, result, attempt, signal }: Round): string {
  const { cause } = report;
  const place = cause?.file ? ` (${fileAndLine(cause.file, cause.line)})` : '';
  const hypotheses = report.hypotheses.map(
    ({ tag, text, verdict, evidence }) =>
      `${tag} (${verdict}): ${oneLine(text, 400)} Evidence: ${oneLine(evidence, 800)}`,
  );
  const isOutputShown = attempt?.status === 'still_failing' && result?.is_pass === false;
  const parts = [
    `## Iteration ${number}${isVerification ? ' (verification)' : ''}`,
    blockquote('Review of the one before', report.review),
    blockquote('Hypotheses', hypotheses.join('\n')),
    blockquote('Cause', cause && cause.root_cause + place),
    blockquote('Work', report.summary),
    blockquote('Dispute of the reproduction', report.dispute),
    blockquote('Ruling', ruling),
    result?.was_script_edited && 'The reproduction script was edited, and has been put back.',
    blockquote("Probes in the agent's own runs, oldest first. Later ones may follow its edits", result?.earlier_probes),
    result?.is_pass
      ? blockquote('The reproduction then passed', cutMiddle(result.output, PASSING_OUTPUT))
      : blockquote('The reproduction then failed', result?.output),
    blockquote('Probes in that run, after all its edits', result?.probes),
    blockquote(`Result (${attempt?.status})`, (isOutputShown && attempt.summary) || attempt?.reason),
    signal !== report.signal && `> The agent gave ${report.signal}, which the result overrules.`,
    `Signal: ${signal}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export function recordStep({ name, rounds }: Track, { number, signal }: Round): CodeStep<string> {
  const document = renderProgress({ name, rounds });
  return {
    ...trackSteps(name, number).record,
    kind: 'code',
    result: z.string(),
    async perform(tools) {
      writeAtomic(progressFile(tools, name), redact(document));
      return signal;
    },
  };
}

/** The document's signals, in order. People write in it too, so any line counts that names one signal and is not a quotation. */
export function readSignals(document: string): Signal[] {
  return document.split('\n').flatMap((line) => {
    const named = SIGNALS.filter((signal) => line.includes(signal));
    return named.length === 1 && !line.trimStart().startsWith('>') ? named : [];
  });
}

function blockquote(title: string, text: string | null | undefined): string | undefined {
  const body = cutMiddle(plainText(text ?? '').trim(), 6000);
  return body ? `${title}:\n${prefixLines('> ', body)}` : undefined;
}
