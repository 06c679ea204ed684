import * as z from 'zod/mini';
import type { FixNotes } from '../memory/explain.js';
import { strings } from '../memory/fields.js';
import type { Context } from '../system/context.js';
import { UsageError } from '../system/errors.js';
import { parseJson } from '../system/files.js';
import { parseWith } from '../system/schema.js';
import { readInput, unspell } from './input.js';

const optionalText = z.optional(z.string());
const accountSchema = z.object({
  cause: optionalText,
  root_cause: optionalText,
  fix: optionalText,
  symptom: optionalText,
  category: optionalText,
  tags: strings,
  ruled_out: z.optional(z.array(z.string())),
});

/** With `--cause -`, stdin holds the cause, with an optional "Symptom:" line and "Fix:" paragraph, or else a JSON object. */
export async function readAccount(context: Context, flags: Partial<FixNotes>): Promise<FixNotes | undefined> {
  const { fix, symptom, category, tags } = flags;
  if (flags.cause === undefined) {
    if (!(fix ?? symptom ?? category ?? tags)) return undefined;
    throw new UsageError('A fix is stored only with its cause.', 'Add --cause "…".');
  }
  const raw = flags.cause === '-' ? (await readInput(context, '-')).trim() : '';
  const text = unspell(raw);
  const title = /^symptom:(.*)/im.exec(text);
  const [cause = '', ...rest] = text
    .replace(title?.[0] ?? '', '')
    .trim()
    .replace(/^(?:root )?cause:/i, '')
    .split(/^fix:/im);
  const given = parseWith(
    accountSchema,
    (raw.startsWith('{') && parseJson(raw)) || {
      cause,
      fix: rest.join('\n'),
      symptom: title?.[1]?.trim() || undefined,
    },
    {
      source: 'The JSON on stdin',
      remedy: 'Give {"root_cause": "…", "fix": "…"}, or plain text.',
    },
  );
  const account = {
    cause: (flags.cause === '-' ? (given.root_cause ?? given.cause ?? '') : flags.cause).trim(),
    fix: fix ?? (given.fix?.trim() || undefined),
    symptom: symptom ?? given.symptom,
    category: category ?? given.category,
    tags: tags ?? given.tags,
    ruled_out: given.ruled_out,
  };
  // Hints suggest `--cause '…'`, and an agent may run the command without filling that in.
  if (!/[\p{L}\p{N}]/u.test(account.cause))
    throw new UsageError('The cause is empty.', 'Say in a sentence why the bug happened.');
  return account;
}
