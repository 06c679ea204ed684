import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { parseJsonc } from '../system/config.js';
import { errorCode, errorMessage } from '../system/errors.js';
import { parseJson } from '../system/files.js';
import { digest } from '../system/hash.js';
import type { Checked } from '../system/schema.js';
import { decodeText } from '../system/text.js';
import { withoutNulls } from './fields.js';
import { ID } from './ids.js';
import { FORMAT_VERSION, type Incident, incidentSchema } from './incident.js';
import { isTooDeep, SIZE_LIMIT, TOO_DEEP, TOO_LARGE } from './limits.js';
import { type Pattern, patternSchema } from './pattern.js';
import { withCompleteness } from './quality.js';
import { expandShortForm } from './short-form.js';

/** Reads an incident as anyone may have written it. Gives nothing when the file is gone. */
export function readIncident(file: string): Checked<Incident> | undefined {
  return readRecord(file, (fields, modified) => {
    const given = expandShortForm({ timestamp: modified, ...fields });
    const incident = parseForgivingly(incidentSchema, given, { incident_id: idFromName(file), timestamp: modified });
    if (!incident.symptom && !incident.root_cause.description && !incident.fix.approach)
      throw new Error('it has no symptom, cause or fix');
    return withCompleteness(incident);
  });
}

export function readPattern(file: string): Checked<Pattern> | undefined {
  return readRecord(file, (fields) => {
    // Coding Debugger's earliest patterns had other names for these.
    const older = {
      name: fields.category,
      detection_signature: [fields.symptoms, fields.indicators].flat().filter(Boolean),
      solution_template: [fields.fixes]
        .flat()
        .filter((fix) => typeof fix === 'string')
        .join('\n'),
    };
    const pattern = parseForgivingly(patternSchema, { ...older, ...fields }, { pattern_id: idFromName(file) });
    if (!pattern.name && !pattern.description && !pattern.solution_template)
      throw new Error('it has no name, description or solution');
    return pattern;
  });
}

/** A record's fields as they were written, in any format. Undefined if the file is gone or is no JSON object. */
export function readFields(file: string): Record<string, unknown> | undefined {
  const record = readJson(file, (fields) => fields);
  return record?.ok ? record.value : undefined;
}

type Parse<T> = (fields: Record<string, unknown>, modified: number) => T;

function readRecord<T>(file: string, parse: Parse<T>): Checked<T> | undefined {
  return readJson(file, (fields, modified) => {
    if (Number(fields.format_version) > FORMAT_VERSION)
      throw new Error(`it is in format ${fields.format_version}, which needs a newer dejabug`);
    return parse(fields, modified);
  });
}

function readJson<T>(file: string, parse: Parse<T>): Checked<T> | undefined {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > SIZE_LIMIT) throw new Error(`it ${TOO_LARGE}`);
    const content = decodeText(fs.readFileSync(file));
    if (content.trim() === '') throw new Error('it is empty');
    if (/^<{7} /m.test(content)) throw new Error('it has an unresolved merge conflict');
    const value = withoutNulls(parseJson(content) ?? parseJsonc(content, 'it'));
    const fields = z.safeParse(objectSchema, value).data;
    if (!fields) throw new Error('it is not a JSON object');
    if (isTooDeep(fields)) throw new Error(`it ${TOO_DEEP}`);
    return { ok: true, value: parse(fields, stats.mtimeMs) };
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    return { ok: false, problem: errorMessage(error).replace(/\.$/, '') };
  }
}

const objectSchema = z.looseObject({});

/** Parses a record, replacing each field of the wrong type with its fallback or default. The file is not changed. */
function parseForgivingly<T>(
  schema: z.ZodMiniType<T>,
  fields: Record<string, unknown>,
  fallbacks: Record<string, unknown>,
): T {
  let rest = fields;
  // First drop the faulty fields inside a section. If the section is still invalid, drop all of it.
  for (const depth of [2, 1]) {
    const result = z.safeParse(schema, { ...fallbacks, ...rest });
    if (result.success) return result.data;
    rest = structuredClone(rest);
    for (const {
      path: [outer = '', inner],
    } of result.error.issues) {
      const section = rest[String(outer)];
      if (depth === 2 && typeof inner === 'string' && typeof section === 'object' && section)
        Reflect.deleteProperty(section, inner);
      else delete rest[String(outer)];
    }
  }
  return z.parse(schema, { ...fallbacks, ...rest });
}

function idFromName(file: string): string {
  const name = path.basename(file, '.json');
  return ID.test(name) ? name : `INC_${digest(name)}`;
}
