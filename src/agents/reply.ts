import * as z from 'zod/mini';
import { parseJson } from '../system/files.js';
import { type Checked, check } from '../system/schema.js';

/** How often an agent may answer one step before its invalid replies become a failure. */
export const REPLY_TRIES = 3;

export const lineNumber = z.int().check(z.minimum(1));
export const sentence = z.string().check(z.minLength(1));

/** A field that is null when it is left out, as it is in replies that an earlier release asked for. */
export function orNull<Schema extends z.ZodMiniType>(schema: Schema) {
  return z._default(z.nullable(schema), null);
}

/**
 * A reply's JSON Schema. Claude refuses a `$schema` of this draft. Codex's API needs a strict one: closed objects whose
 * keys are all required, with no defaults. So a reply uses `z.nullable` or `orNull`, never `z.optional` or `z.record`.
 */
export function replyJsonSchema(schema: z.ZodMiniType, { isStrict = true } = {}): object {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, {
    io: isStrict ? 'output' : 'input',
    override({ jsonSchema }) {
      delete jsonSchema.default;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return rest;
}

/** Validates a reply, which may be a value, or text that holds JSON in a code fence or among prose. */
export function checkReply<T>(schema: z.ZodMiniType<T>, reply: unknown): Checked<T> {
  if (typeof reply !== 'string') return check(schema, reply);
  const fenced = reply.split(/^```\w*[ \t]*\r?$/m).at(-2);
  const braced = reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1);
  const value = parseJson(reply) ?? parseJson(fenced) ?? parseJson(braced);
  const asJson = check(schema, value);
  if (asJson.ok) return asJson;
  const asText = check(schema, reply.trim());
  if (asText.ok || schema.def.type !== 'object') return asText;
  return value === undefined ? { ok: false, problem: 'it is not a JSON object that fits the schema' } : asJson;
}
