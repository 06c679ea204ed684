import { categoryKey, filesOf, type Incident, patchOf } from '../../memory/incident.js';
import { membersOf, type Pattern } from '../../memory/pattern.js';
import { recordKey } from '../../memory/sources.js';
import { nameOf, standingOf } from '../../memory/standing.js';
import { toSlashes } from '../../system/paths.js';
import { redact } from '../../system/redact.js';
import { oneLine } from '../../system/text.js';
import { type AnalyzedText, analyze } from '../query/analyze.js';
import { keyTerm, noteTerms, type Term } from '../query/terms.js';
import { type Word, wordsOf } from '../query/words.js';
import { storedTestKeys } from '../ranking/own-tests.js';
import { baseName, type Card, notesOf, symptomDigest } from './card.js';
import { failureKeys, failuresOf } from './failures.js';

/** What the index stores for one record. */
export interface IndexEntry {
  card: Card;
  terms: Term[];
  /** The vocabulary that it adds for correcting typos. */
  words: Word[];
}

type Origin = Pick<Card, 'path' | 'stamp'>;

export function incidentEntry(incident: Incident, origin: Origin, root: string): IndexEntry {
  const { symptom, root_cause, fix, tags, ruled_out, project, project_ids } = incident;
  const { failure, signatures } = failuresOf(incident, root);
  const files = filesOf(incident);
  const card: Card = {
    id: incident.incident_id,
    type: 'incident',
    ...origin,
    time: incident.timestamp,
    title: shown(nameOf(symptom, failure), 200),
    // Coding Debugger's miner fills a missing cause or fix with these words.
    cause: shown(root_cause.description.replace(/^Extracted from audit trail.*/, ''), 500),
    fix: shown(fix.approach.replace(/^See audit trail.*/, ''), 500),
    ruled_out: ruled_out?.slice(0, 4).map((guess) => shown(guess, 160)),
    standing: standingOf(incident),
    category: categoryKey(root_cause.category),
    tags: tags.slice(0, 12).map((tag) => oneLine(tag, 40)),
    files: files.slice(0, 30).map((file) => file.slice(0, 300)),
    quality: incident.completeness.quality_score,
    symptom: symptomDigest(symptom),
    ...signatures,
    has_output: symptom.trim().split('\n', 3).length > 2 || undefined,
    source: incident.source && oneLine(incident.source.kind, 20),
    has_patch: patchOf(incident) ? true : undefined,
    tests_added: boundedTests(incident.tests_added),
    tests_changed: boundedTests(incident.tests_changed),
    is_cause_inferred: root_cause.written_by === 'model' || undefined,
    project: project && oneLine(project, 60),
    project_ids,
  };
  const notes = notesOf({ ...card, tags, files, cause: root_cause.description, fix: fix.approach });
  const keys = [`symptom ${card.symptom}`, ...card.files.map((file) => `file ${file}`), ...failureKeys(card)];
  return makeEntry(card, analyze(symptom, failure), notes, [...keys, ...storedTestKeys(card)]);
}

export function patternEntry(pattern: Pattern, origin: Origin): IndexEntry {
  const { name, description, solution_template, detection_signature, tags } = pattern;
  const card: Card = {
    id: pattern.pattern_id,
    type: 'pattern',
    ...origin,
    time: pattern.last_used,
    title: shown(name || description, 200),
    cause: shown(description, 500),
    fix: shown(solution_template.replace(/^Common pattern observed.*/, ''), 500),
    standing: 'unverified',
    category: '',
    tags: tags.slice(0, 12).map((tag) => oneLine(tag, 40)),
    files: [],
    quality: pattern.success_rate,
    symptom: '',
    is_untried: pattern.usage_history.total_uses === 0 || undefined,
  };
  const keys = membersOf(pattern).map((id) => `member ${id}`);
  return makeEntry(
    card,
    analyze(`${detection_signature.join(' ')}\n${name}`),
    [...tags, description, solution_template],
    keys,
  );
}

const boundedTests = (tests: string[] | undefined) => tests?.slice(0, 20).map((test) => test.slice(0, 500));

/** Bounds and redacts a text, since a record written by hand has not been redacted. */
function shown(text: string, limit: number): string {
  return oneLine(redact(text.slice(0, limit * 4)), limit);
}

function makeEntry(card: Card, { terms, headline }: AnalyzedText, notes: string[], keys: string[]): IndexEntry {
  const noteWords = wordsOf(notes.join('\n').slice(0, 6000));
  const keyTerms = new Set([...keys, `id ${recordKey(card.id)}`, nameKey(card.type, card.path)].map(keyTerm));
  const exact = Array.from(keyTerms, (term) => ({ term, weight: 1, impact: 1 }));
  return { card, terms: terms.concat(noteTerms(noteWords), exact), words: headline.concat(noteWords) };
}

/** Files of one name in several folders are copies of one record. */
export function nameKey(type: Card['type'], file: string): string {
  return `name ${type} ${recordKey(baseName(toSlashes(file)))}`;
}
