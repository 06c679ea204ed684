import { changedLines, parsePatch } from '../git/patch.js';
import { filesOf, type Incident, patchOf } from '../memory/incident.js';
import { titleOf } from '../memory/standing.js';
import { addTo } from '../system/collections.js';
import { isPaperwork, isTestFile } from '../system/file-roles.js';
import { digest } from '../system/hash.js';
import { DAY_MS } from '../system/units.js';

/** The share of a title's or cause's key words that a duplicate must have. */
const SHARED_WORDS = 0.7;

export interface Twins {
  add(incident: Incident): void;
  /** Whether an incident that was added describes the same fix. */
  has(incident: Incident): boolean;
}

/** A fix is usually committed within a few days of being made. */
const NEAR_MS = 3 * DAY_MS;

/** Detects duplicates: one fix may be stored by hand, captured by hooks, and found in a transcript and in a commit. */
export function makeTwins(incidents: Incident[]): Twins {
  const marks = new Set<string>();
  const toldByFile = new Map<string, Incident[]>();
  const add = (incident: Incident) => {
    for (const mark of marksOf(incident).leaves) marks.add(mark);
    if (incident.source?.kind === 'git') return;
    for (const file of codeFiles(incident)) addTo(toldByFile, file, incident);
  };
  incidents.forEach(add);
  return {
    add,
    has: (incident) =>
      marksOf(incident).seeks.some((mark) => marks.has(mark)) ||
      codeFiles(incident).some((file) => toldByFile.get(file)?.some((told) => isRetold(incident, told))),
  };
}

/**
 * The keys that an incident is filed under (`leaves`), and those under which a duplicate of it would be (`seeks`). Two
 * commits are duplicates only if both title and change are equal, as after a cherry-pick.
 */
function marksOf(incident: Incident): { leaves: string[]; seeks: string[] } {
  const { failure, source } = incident;
  const title = wordsOf(titleOf(incident.symptom)).join(' ').slice(0, 200);
  const changes = parsePatch(patchOf(incident) ?? '')
    .filter(({ file, hunks }) => hunks.length > 0 && isCode(file))
    .map(({ file, hunks }) => {
      const lines = [...changedLines(hunks, '-'), '→', ...changedLines(hunks, '+')];
      return `change ${digest(file + lines.join('').replace(/\s/g, ''))}`;
    });
  const files = codeFiles(incident);
  // Many failures share a title such as "AssertionError", so a failure is identified by its fingerprint and fixed file.
  const identities = failure ? (files.length > 0 ? files : ['']).map((file) => `${failure.fingerprint} ${file}`) : [];
  const sought = failure ? [...identities, `${failure.fingerprint} `] : [`title ${title}`];
  const all = [...changes, ...identities, `title ${title}`];
  const committed = (mark: string) => `committed ${mark}`;
  if (source?.kind !== 'git')
    return { leaves: all, seeks: [...changes, ...sought].flatMap((mark) => [mark, committed(mark)]) };
  const copy = `commit ${title} ${changes.length > 0 ? changes.join() : source.ref}`;
  return { leaves: [copy, ...all.map(committed)], seeks: [copy, ...changes, ...sought] };
}

/** Whether two records that name the same file are from about the same time and use mostly the same words. */
function isRetold(found: Incident, told: Incident): boolean {
  if (Math.abs(found.timestamp - told.timestamp) > NEAR_MS || found.source?.kind === told.source?.kind) return false;
  const known = new Set(keyWords(`${told.symptom.slice(0, 1000)} ${told.root_cause.description} ${told.fix.approach}`));
  return [titleOf(found.symptom), found.root_cause.description].some((text) => {
    const words = [...new Set(keyWords(text))];
    return words.length >= 2 && words.filter((word) => known.has(word)).length >= SHARED_WORDS * words.length;
  });
}

const isCode = (file: string) => !isTestFile(file) && !isPaperwork(file);
const codeFiles = (incident: Incident) => filesOf(incident).filter(isCode);
const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const keyWords = (text: string) =>
  wordsOf(text)
    .filter((word) => word.length > 2 && !/^(?:fix\w*|the|when|with|for|and|bug)$/.test(word))
    .map((word) => word.slice(0, 5));
