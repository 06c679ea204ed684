import * as z from 'zod/mini';
import { FAILURE_KINDS } from '../failure/types.js';
import { toSlashes } from '../system/paths.js';
import { REDACTED } from '../system/redact.js';
import { oneLine } from '../system/text.js';
import { flag, loosely, share, strings, text, time, withoutNulls } from './fields.js';
import { ID } from './ids.js';
import { type LeftOut, leftOutSchema } from './left-out.js';
import { proofRecordSchema } from './proof-record.js';

export const FORMAT_VERSION = 1;

/** An object that may also be given as the text of its main field, or be left out. */
const section = <Shape extends z.core.$ZodLooseShape>(main: keyof Shape, shape: Shape) =>
  z.prefault(
    loosely((value) => (typeof value === 'string' ? { [main]: value } : withoutNulls(value)), z.looseObject(shape)),
    {},
  );

const frameSchema = z.object({
  file: z.string(),
  line: z.nullable(z.number()),
  function: z.nullable(z.string()),
  in_project: z.boolean(),
});
const errorShape = { error_type: z.nullable(z.string()), message: z.string(), frames: z.array(frameSchema) };

export const failureSchema = z.object({
  kind: z.enum(FAILURE_KINDS),
  ...errorShape,
  causes: z._default(z.array(z.object(errorShape)), []),
  failing_tests: strings,
  fingerprint: z.string(),
  context: z.optional(z.object({ key: z.string(), near: z.string(), far: z.string() })),
  parser_version: z.optional(z.number()),
});

const changeSchema = section('file', {
  file: z.string(),
  lines_changed: z._default(z.number(), 0),
  change_type: z._default(z.string(), 'modify'),
  summary: text,
});

/** Coding Debugger's record and our own optional fields. Fields that it does not name pass through. */
export const incidentSchema = z.looseObject({
  incident_id: z.string().check(z.regex(ID, 'may have only letters, digits, "_" and "-"')),
  format_version: z.optional(z.number()),
  timestamp: time,
  symptom: text,
  root_cause: section('description', {
    description: text,
    category: z._default(z.string(), 'unknown'),
    confidence: z.prefault(share, 0),
    file: z.optional(z.string()),
    line_range: z.optional(z.array(z.number())),
    code_snippet: z.optional(z.string()),
    /** `model` if a model inferred the cause from the fix's diff, and nobody has confirmed it. */
    written_by: z.optional(z.string()),
  }),
  fix: section('approach', {
    approach: text,
    changes: z._default(z.array(changeSchema), []),
    pattern_used: z.optional(z.string()),
    time_to_fix: z.optional(z.number()),
  }),
  verification: section('status', {
    status: z.prefault(
      loosely((value) => String(value).trim().toLowerCase(), z.enum(['verified', 'partial', 'unverified'])),
      'unverified',
    ),
    regression_tests_passed: flag,
    user_journey_tested: flag,
    success_criteria_met: flag,
    tests_run: z.optional(z.array(z.string())),
  }),
  tags: strings,
  files_changed: strings,
  quality_gates: section('guardian_validated', {
    guardian_validated: flag,
    tested_e2e: flag,
    tested_from_ui: flag,
    security_reviewed: flag,
    architect_reviewed: flag,
  }),
  completeness: section('symptom', {
    symptom: flag,
    root_cause: flag,
    fix: flag,
    verification: flag,
    quality_score: z.prefault(share, 0),
  }),
  quality_score: z.optional(share),
  session_id: z.optional(z.string()),
  agent_used: z.optional(z.string()),
  pattern_id: z.optional(z.string()),

  failure: z.optional(failureSchema),
  /** Hypotheses that were checked and found wrong. */
  ruled_out: z.optional(z.array(z.string())),
  /** The tests that a mined commit added, and the older ones that it changed, each as `file: group > name`. */
  tests_added: z.optional(z.array(z.string())),
  tests_changed: z.optional(z.array(z.string())),
  /** The diff of a fix that has no proof. A proof holds its own. */
  patch: z.optional(z.string()),
  /** The changed files that this patch does not hold. */
  left_out: z.optional(z.array(leftOutSchema)),
  /** A secret was removed from the patch, here or in the proof, so it is no longer the change that was made. */
  patch_redacted: z.optional(z.boolean()),
  proof: z.optional(proofRecordSchema),
  /** Why replaying a mined commit with this command did not prove it. */
  not_proven: z.optional(z.looseObject({ reason: z.string(), command: z.string() })),
  /** Where the record came from, when nobody stored it by hand: `ref` names the commit, transcript, file or run. */
  source: z.optional(
    loosely(
      (value) => (typeof value === 'string' ? { kind: value } : value),
      z.looseObject({ kind: z.string(), ref: z.optional(z.string()) }),
    ),
  ),
  project: z.optional(z.string()),
  project_ids: z.optional(z.array(z.string())),
});

export type Incident = z.output<typeof incidentSchema>;

/** Every file that the record names, the cause's first. */
export function filesOf({ root_cause, files_changed, fix }: Incident): string[] {
  const files = [root_cause.file ?? '', ...files_changed, ...fix.changes.map(({ file }) => file)];
  return [...new Set(files.map((file) => toSlashes(file).replace(/^\.\//, '')))].filter(Boolean);
}

export function leftOutOf(incident: Incident): LeftOut[] {
  return [...(incident.left_out ?? []), ...(incident.proof?.left_out ?? [])];
}

/** 0.9.0 set no flag, so the marker counts too. */
export function isPatchRedacted(incident: Incident): boolean {
  return incident.patch_redacted === true || (patchOf(incident) ?? '').includes(REDACTED);
}

/** The proof's patch, unless part of the fix was redacted, cut or left out. Applying that would damage the code. */
export function replayablePatch(incident: Incident): string | undefined {
  const patch = incident.proof?.patch;
  const isWhole = leftOutOf(incident).every(({ reason }) => reason === 'unrelated');
  return patch && isWhole && !isPatchRedacted(incident) && !/^\[… \d+ characters cut …\]$/m.test(patch)
    ? patch
    : undefined;
}

/** `API`, ` api` and `api` are one category. Records keep the spelling that they were given. */
export function categoryKey(category: string): string {
  return oneLine(category, 40).toLowerCase();
}

export function patchOf(incident: Incident): string | undefined {
  return incident.proof?.patch ?? incident.patch;
}
