import type { Failure } from '../failure/types.js';
import { changedLines, type FilePatch, formatPatch } from '../git/patch.js';
import { isTestFile } from '../system/file-roles.js';
import { digest } from '../system/hash.js';
import { categorize } from './categorize.js';

/** A bug that was found in a source, before it is a record. */
export interface MinedFix {
  source: { kind: 'audit' | 'transcript' | 'git' | 'capture'; ref: string };
  /** Identifies it within its kind of source, the same on every machine. The record's id is made from it. */
  key: string;
  time: number;
  symptom: string;
  cause: string;
  fix: string;
  /** The confidence in the cause, from 0 to 1. */
  confidence: number;
  failure?: Failure;
  patches?: FilePatch[];
  /** For a source that names files but has no diff. */
  files?: string[];
  /** The command that failed and then passed. */
  check?: string;
  /** Further fields of the record. */
  extra?: Record<string, unknown>;
  tags?: string[];
}

const PATCH_LIMIT = 20_000;

export function idOf({ source, key }: Pick<MinedFix, 'source' | 'key'>): string {
  return `INC_${source.kind.toUpperCase()}_${digest(key).slice(0, 12)}`;
}

/** The record as `storeIncidents` takes it. It is never `verified`: at most, a command was seen to pass. */
export function toRecord(mined: MinedFix): Record<string, unknown> {
  const { source, symptom, cause, fix, failure, patches = [], check } = mined;
  const category = categorize(`${symptom.slice(0, 500)}\n${cause}`);
  const patch = storedPatch(patches);
  return {
    incident_id: idOf(mined),
    timestamp: Math.round(mined.time),
    symptom,
    root_cause: { description: cause, category, confidence: mined.confidence },
    fix: {
      approach: fix,
      changes: patches.map(({ file, change, hunks }) => ({
        file,
        change_type: change,
        lines_changed: changedLines(hunks, '+').length + changedLines(hunks, '-').length,
      })),
    },
    verification: check ? { status: 'partial', tests_run: [check] } : { status: 'unverified' },
    tags: [
      ...(category === 'unknown' ? [] : [category]),
      ...(source.kind === 'capture' ? [] : [`${source.kind}-mined`]),
      ...(mined.tags ?? []),
    ],
    files_changed: mined.files ?? patches.map(({ file }) => file),
    ...(failure && { failure }),
    ...(patch && { patch }),
    source,
    ...mined.extra,
  };
}

/** A diff that is too long loses its tests first. The rest still shows whether the fix is in place. */
function storedPatch(patches: FilePatch[]): string | undefined {
  const withoutTests = patches.map((patch) => (isTestFile(patch.file) ? { ...patch, hunks: [] } : patch));
  for (const choice of [patches, withoutTests]) {
    const text = choice.some(({ hunks }) => hunks.length > 0) ? formatPatch(choice) : '';
    if (text.length <= PATCH_LIMIT) return text;
  }
  return undefined;
}
