import type { Signature } from '../../failure/compare.js';
import type { RecordType } from '../../memory/sources.js';
import { isStatedCategory, type Standing } from '../../memory/standing.js';
import { digest } from '../../system/hash.js';

/** What the index keeps of a record: enough to judge and show a match without opening its file. All text is bounded. */
export interface Card {
  id: string;
  type: RecordType;
  /** Its file, from the store's root, and that file's state when it was read. */
  path: string;
  stamp: string;
  time: number;
  title: string;
  cause: string;
  fix: string;
  ruled_out?: string[];
  standing: Standing;
  category: string;
  tags: string[];
  files: string[];
  /** From 0 to 1: an incident's quality score, or a pattern's success rate. */
  quality: number;
  /** A digest of the symptom, for exact matches. */
  symptom: string;
  failure?: Signature;
  /** What else the symptom shows: output in no known format, or what an older parser misread. */
  readings?: Signature[];
  /** The failures of the run's other failing tests. */
  later_failures?: Signature[];
  /** Whether the symptom is more than a line or two. */
  has_output?: boolean;
  /** Where a mined or captured record came from. */
  source?: string;
  has_patch?: boolean;
  tests_added?: string[];
  tests_changed?: string[];
  /** Whether a model inferred the cause from the diff. */
  is_cause_inferred?: boolean;
  project?: string;
  project_ids?: string[];
  /** Whether nobody has used a pattern, so that it has no success rate. */
  is_untried?: boolean;
}

/** Ignores case, spacing and a closing full stop. */
export function symptomDigest(symptom: string): string {
  return digest(
    symptom
      .slice(0, 64_000)
      .toLowerCase()
      .replace(/\s{2,}|[^\S ]/g, ' ')
      .trim()
      .replace(/\.$/, ''),
  );
}

export const baseName = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

/** Whether the record was captured and still waits for its cause, outside git. */
export const isDraft = (card: Pick<Card, 'path'>): boolean => /(?:^|[\\/])drafts[\\/][^\\/]*$/.test(card.path);

/** Whether its fix was seen to work, by the prover or by whoever stored it. */
export const isVerified = ({ standing }: Pick<Card, 'standing'>): boolean =>
  standing === 'proven' || standing === 'verified';

export const isMined = ({ source }: Pick<Card, 'source'>): boolean => /^(?:audit|transcripts?|git)$/.test(source ?? '');

/** When a mined record's file was written here. Its `time` is that of the fix, which may be years earlier. */
export const minedAt = (card: Card): number | undefined =>
  isMined(card) ? Number.parseInt(card.stamp, 10) : undefined;

/** What an incident is found by, apart from its symptom. */
export function notesOf({ category, tags, files, cause, fix, tests_added = [] }: Card): string[] {
  return [isStatedCategory(category) ? category : '', ...tags, ...files, cause, fix, ...tests_added];
}
