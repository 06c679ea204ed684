import path from 'node:path';
import { compareFailures } from '../failure/compare.js';
import { listFolder, statIfPresent, writeAtomic } from '../system/files.js';
import { filesOf, type Incident } from './incident.js';
import type { Memory } from './location.js';
import { withCompleteness } from './quality.js';
import { readIncident } from './read-record.js';
import { titleOf } from './standing.js';

/** An incident quotes a text of at least this many words if it has this share of them. */
const QUOTE = { words: 3, share: 0.7 };

/** For an hour after hooks captured a fix, a report of the same bug counts as that occurrence, not as a new one. */
export const isJustNow = (time: number): boolean => Date.now() - time < 3_600_000;

/** The recently captured fix that this incident also describes, if there is one. */
export function findCaptured(memory: Memory, incident: Incident): Incident | undefined {
  if (!incident.root_cause.description || /^(?:audit|transcript|git|capture)$/.test(incident.source?.kind ?? ''))
    return undefined;

  const drafts = path.join(memory.root, 'drafts');
  const explained = listFolder(notesFolder(memory)).filter((name) =>
    isJustNow(statIfPresent(path.join(notesFolder(memory), name))?.mtimeMs ?? 0),
  );
  const captured = [
    ...listFolder(drafts)
      .filter(isCapture)
      .map((name) => path.join(drafts, name)),
    ...explained.map((name) => path.join(memory.root, 'incidents', name)),
  ]
    .map(readIncident)
    .flatMap((record) => (record?.ok && !record.value.proof ? [record.value] : []))
    .filter(({ root_cause, timestamp }) => !root_cause.description || isJustNow(timestamp))
    .sort((a, b) => b.timestamp - a.timestamp);
  return captured.find((draft, position) => describes(incident, draft, position === 0));
}

/** Leaves a marker for each capture just written to `incidents/`, which is too large to list at every store. */
export function noteCaptures(memory: Memory, names: string[]): void {
  for (const name of names.filter(isCapture)) writeAtomic(path.join(notesFolder(memory), name), '');
}

const isCapture = (name: string) => name.startsWith('INC_CAPTURE_');
const notesFolder = (memory: Memory) => path.join(memory.root, '.cache', 'captured');

/** Combines the author's description with the failure, patch and commands that the hooks captured. */
export function withEvidence(incident: Incident, captured: Incident): Incident {
  const { failure, patch, commands, files_changed, fix, verification, source } = captured;
  return withCompleteness({
    ...incident,
    failure: incident.proof ? incident.failure : failure,
    ...(!incident.proof && { patch: incident.patch ?? patch }),
    commands,
    source: incident.source ?? source,
    files_changed: [...new Set([...incident.files_changed, ...files_changed])],
    fix: { ...incident.fix, approach: incident.fix.approach || fix.approach, changes: fix.changes },
    verification: { ...verification, ...incident.verification, status: 'verified', success_criteria_met: true },
    completeness: { ...incident.completeness, quality_score: 0 },
  });
}

/**
 * Whether an incident describes a captured fix. One file can have two bugs, so naming the same file is enough only for
 * the latest capture, and only while it has no cause.
 */
function describes(incident: Incident, captured: Incident, isLatest: boolean): boolean {
  const [named, changed] = [filesOf(incident), filesOf(captured)];
  const text = `${incident.symptom} ${incident.root_cause.description} ${incident.fix.approach}`.toLowerCase();
  const words = new Set(text.match(WORD));
  const sharesFile = changed.some((file) => named.includes(file) || words.has(path.parse(file.toLowerCase()).name));
  if (named.length > 0 && !sharesFile) return false;
  if (compareFailures(incident.failure, captured.failure) === 'same') return true;
  if (!isJustNow(captured.timestamp) || (incident.failure?.frames.length && captured.failure?.frames.length))
    return false;
  const quotes = (other: string) => {
    const wanted = other.toLowerCase().match(WORD) ?? [];
    return (
      wanted.length >= QUOTE.words && wanted.filter((word) => words.has(word)).length >= QUOTE.share * wanted.length
    );
  };
  const cause = captured.root_cause.description;
  return quotes(titleOf(captured.symptom)) || quotes(cause) || (sharesFile && isLatest && !cause);
}

const WORD = /[\p{L}\p{N}_-]+/gu;
