import * as z from 'zod/mini';
import { parseFailure } from '../failure/parse.js';
import type { Failure, ReportedError } from '../failure/types.js';
import { DejabugError } from '../system/errors.js';
import { projectPath, replaceFolder } from '../system/paths.js';
import { redactDeep } from '../system/redact.js';
import { parseWith } from '../system/schema.js';
import { cutMiddle, plainText } from '../system/text.js';
import { withoutNulls } from './fields.js';
import { makeIncidentId } from './ids.js';
import { categoryKey, FORMAT_VERSION, type Incident, incidentSchema, patchOf } from './incident.js';
import { checkDepth } from './limits.js';
import type { Memory } from './location.js';
import { describeOwner } from './owner.js';
import { filesOfFix, type ProofRecord } from './proof-record.js';
import { withCompleteness } from './quality.js';
import { expandShortForm } from './short-form.js';
import { isStatedCategory } from './standing.js';

const TEXT_LIMIT = 32_000;
const PATCH_LIMIT = 500_000;
const REMEDY = 'Give at least {"symptom": "…", "root_cause": "…", "fix": "…"}. Nothing was stored.';

/** Turns the full or short form into the record to write: checked, bounded, relative to the project and redacted. */
export function makeIncident(
  memory: Memory,
  input: unknown,
  about: { source: string; proof?: ProofRecord; time?: number },
): Incident {
  checkDepth(input, about.source);
  const { proof: _claimed, ...fields } = parseWith(z.looseObject({}), withoutNulls(input), {
    ...about,
    remedy: REMEDY,
  });
  const given = parseWith(
    incidentSchema,
    { incident_id: 'INC', timestamp: about.time ?? Date.now(), ...expandShortForm(fields) },
    { ...about, remedy: REMEDY },
  );
  if (given.symptom.trim() === '') throw new DejabugError(`${about.source} has no symptom.`, REMEDY);

  const { root } = memory.project;
  const { root_cause, fix } = given;
  const { proof } = about;
  const symptom = plainText(given.symptom).trim();
  const failure = given.failure ?? parseFailure(symptom, { root });
  const files = filesOfFix([...new Set(given.files_changed.map((file) => projectPath(root, file)))], proof);
  const changes =
    fix.changes.length > 0
      ? fix.changes
      : files.map((file) => ({ file, lines_changed: 0, change_type: 'modify', summary: '' }));
  if (symptom.length > TEXT_LIMIT)
    memory.context.warn(`${about.source}: the symptom was cut to ${TEXT_LIMIT} characters, from its middle.`);
  const category = isStatedCategory(categoryKey(root_cause.category)) ? root_cause.category : '';

  const incident: Incident = {
    ...(memory.mode !== 'local' && describeOwner(memory)),
    ...given,
    incident_id: 'incident_id' in fields ? given.incident_id : makeIncidentId(category),
    format_version: FORMAT_VERSION,
    symptom: cutMiddle(withoutRoot(symptom, root), TEXT_LIMIT),
    root_cause: { ...root_cause, ...(root_cause.file && { file: projectPath(root, root_cause.file) }) },
    fix: { ...fix, changes: changes.map((change) => ({ ...change, file: projectPath(root, change.file) })) },
    files_changed: files,
    ...(failure && { failure: trimFailure(failure) }),
    ...(given.patch && { patch: cutMiddle(given.patch, PATCH_LIMIT) }),
    ...(proof && {
      proof: { ...proof, patch: cutMiddle(proof.patch, PATCH_LIMIT) },
      verification: {
        ...given.verification,
        status: 'verified',
        success_criteria_met: true,
        regression_tests_passed: given.verification.regression_tests_passed || proof.suite !== undefined,
      },
    }),
  };
  return withCompleteness(redactIncident(incident));
}

/** Removes secrets, and notes in the record when that changed its patch. */
export function redactIncident(incident: Incident): Incident {
  const clean = redactDeep(incident);
  return patchOf(clean) === patchOf(incident) ? clean : { ...clean, patch_redacted: true };
}

function withoutRoot(text: string, root: string): string {
  if (root.length <= 1) return text;
  const relative = replaceFolder(text.replaceAll(`file://${encodeURI(root)}/`, ''), `${root}/`, '');
  // Test runners print the root by itself too. One as short as /app may be a route, and holds nobody's name.
  return root.split(/[\\/]/).length > 2 ? replaceFolder(relative, root, '.') : relative;
}

/**
 * Cuts a failure down to what identifies it. Frames in the project are kept however many library frames precede them.
 */
function trimFailure(failure: Failure): Failure {
  const trim = <T extends ReportedError>(error: T): T => ({
    ...error,
    message: error.message.slice(0, 4000),
    frames: error.frames.filter((frame, depth) => depth < 5 || frame.in_project).slice(0, 20),
  });
  return {
    ...trim(failure),
    causes: failure.causes.slice(0, 5).map(trim),
    failing_tests: failure.failing_tests.slice(0, 20),
  };
}
