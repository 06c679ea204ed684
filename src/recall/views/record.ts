import type { History } from '../../memory/history.js';
import { filesOf, type Incident, isPatchRedacted, leftOutOf, patchOf } from '../../memory/incident.js';
import { describeLeftOut } from '../../memory/left-out.js';
import { describeSuccess, membersOf, nameFromSignature, type Pattern } from '../../memory/pattern.js';
import { describeTestChanges } from '../../memory/proof-record.js';
import { describeWarnings } from '../../memory/proof-warning.js';
import { isStatedCategory, nameOf, type Standing, standingOf } from '../../memory/standing.js';
import { redact } from '../../system/redact.js';
import { cutMiddle, dayOf, firstNames, oneLine, percent, plainText, plural } from '../../system/text.js';
import { PARTLY_REVERTED, REVERTED } from '../code/check.js';
import { historyNotes } from '../ranking/match.js';

export type Detail = {
  history: History;
  /** What today's code says about it. */
  notes: string[];
} & (
  | { type: 'incident'; record: Incident }
  /** `titles` are those of its latest incidents, by id. */
  | { type: 'pattern'; record: Pattern; titles?: Map<string, string> }
);

/** All that is shown of an incident or a pattern, in a terminal, Markdown or HTML. Its text is bounded and redacted. */
export interface RecordView {
  id: string;
  title: string;
  /** Missing for a pattern. */
  standing?: Standing;
  /** Short facts, such as its date. */
  about: string[];
  /** What has happened to the fix since it was stored. */
  notes: string[];
  /** A word or two for each reason not to take the standing at face value. The notes and the proof spell them out. */
  doubts: string[];
  sections: [title: string, text: string][];
}

export const SECTION_LIMIT = 4000;
export const SHOWN_MEMBERS = 20;

/** Redacts again, since a record may have been written by hand or under an earlier version's rules. */
export function viewRecord(detail: Detail, patchLimit = SECTION_LIMIT): RecordView {
  const { title, sections, ...rest } =
    detail.type === 'incident' ? describeIncident(detail.record) : describePattern(detail.record, detail.titles);
  const shown = (text: string, limit: number) => redact(cutMiddle(plainText(text).trimEnd(), limit));
  return {
    ...rest,
    title: oneLine(shown(title, 1000), 160),
    notes: [...detail.notes, ...historyNotes(detail.history)],
    doubts: doubtsAbout(detail),
    sections: Object.entries(sections).flatMap(([name, text]) =>
      text ? [[name, shown(text, name === 'Patch' ? patchLimit : SECTION_LIMIT)]] : [],
    ),
  };
}

function doubtsAbout({ type, record, history, notes }: Detail): string[] {
  // Most quick proofs run no suite, so that warning would mark nearly every record.
  const warnings = type === 'incident' ? (record.proof?.warnings ?? []).filter(({ rule }) => rule !== 'no_suite') : [];
  // Refactoring takes out the lines of many old mined fixes. Nobody vouched for those, so the note is enough.
  const isVouchedFor = type === 'incident' && standingOf(record) !== 'unverified';
  const isNoted = (start: string) => isVouchedFor && notes.some((note) => note.startsWith(start));
  return [
    isNoted(REVERTED) && 'reverted or not applied',
    isNoted(PARTLY_REVERTED) && 'partly reverted',
    history.latest === 'failed' && 'failed when last tried',
    history.recurred > 0 && 'came back',
    warnings.length > 0 && plural(warnings.length, 'warning'),
  ].flatMap((doubt) => doubt || []);
}

function describeIncident(incident: Incident) {
  const { symptom, root_cause, proof, source, completeness, tests_added = [], tests_changed = [] } = incident;
  return {
    id: incident.incident_id,
    title: nameOf(symptom || root_cause.description, incident.failure),
    standing: standingOf(incident),
    about: [
      dayOf(incident.timestamp),
      ...(isStatedCategory(root_cause.category) ? [oneLine(root_cause.category, 40)] : []),
      `quality score ${percent(completeness.quality_score)}`,
    ],
    sections: {
      Symptom: symptom,
      [causeHeading(incident)]: root_cause.description || 'Not recorded.',
      'Ruled out (not the cause)': incident.ruled_out?.join('\n'),
      Fix: incident.fix.approach,
      Files: filesOf(incident).join('\n'),
      Proof:
        proof &&
        [
          proof.command,
          `failed ${proof.before.failures} of ${proof.before.runs} before the fix, and ${proof.after.failures} of ${proof.after.runs} after`,
          proof.suite_summary ?? (proof.suite && `no new failure in: ${proof.suite}`),
          proof.commit && `in a checkout of ${proof.commit.slice(0, 12)}`,
          describeTestChanges(proof),
          ...describeWarnings(proof.warnings),
        ]
          .filter(Boolean)
          .join('\n'),
      'Not proven': proof ? undefined : incident.not_proven?.reason,
      'Its tests': [...tests_added, ...tests_changed].join('\n'),
      'Tests reported': proof ? undefined : incident.verification.tests_run?.join('\n'),
      Patch: patchOf(incident),
      'About the patch': patchNotes(incident).join('\n'),
      Tags: incident.tags.join(', '),
      Source: [source?.kind, source?.ref, incident.project && `project ${incident.project}`].filter(Boolean).join(' '),
    },
  };
}

function causeHeading({ root_cause, proof, source }: Incident): string {
  if (root_cause.written_by === 'model') return 'Cause (model-written, from the diff)';
  // Replaying a commit proves its fix, and says nothing about the cause that its message gave.
  const isSettled = root_cause.description === '' || (proof && source?.kind !== 'git');
  return isSettled ? 'Cause' : `Cause (confidence ${percent(root_cause.confidence)})`;
}

/** How a record's patch differs from the change that was made. */
function patchNotes(incident: Incident): string[] {
  const leftOut = leftOutOf(incident).map(describeLeftOut);
  return [
    ...(isPatchRedacted(incident) ? ['Secrets were redacted from it, so it cannot be applied as it is.'] : []),
    ...(leftOut.length > 0 ? [`Left out: ${firstNames(leftOut, 20)}.`] : []),
  ];
}

function describePattern(pattern: Pattern, titles = new Map<string, string>()) {
  const members = membersOf(pattern);
  const latest = members.slice(-SHOWN_MEMBERS).map((id) => `${id} ${oneLine(titles.get(id) ?? '', 120)}`.trimEnd());
  const earlier = members.length - latest.length;
  // A list of words makes a poor title, and the signature has them anyway.
  const name = pattern.name === nameFromSignature(pattern.detection_signature) ? '' : pattern.name;
  return {
    id: pattern.pattern_id,
    title: name || pattern.description || pattern.name || pattern.pattern_id,
    about: [describeSuccess(pattern)],
    sections: {
      Name: name,
      Description: pattern.description,
      Signature: pattern.detection_signature.join(', '),
      Solution: pattern.solution_template,
      Example: pattern.code_example,
      Caveats: pattern.caveats.join('\n'),
      Incidents: [...latest, ...(earlier > 0 ? [`and ${earlier} earlier`] : [])].join('\n'),
    },
  };
}
