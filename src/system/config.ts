import path from 'node:path';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as z from 'zod/mini';
import { DejabugError } from './errors.js';
import { readText } from './files.js';
import { GUARD_MODES } from './guard-modes.js';
import { parseWith } from './schema.js';

const SECTIONS = ['worktree', 'suite', 'agents', 'debug_mode'] as const;
type Section = (typeof SECTIONS)[number];

const REMEDY = 'Mend it; docs/configuration.md lists the settings.';

const fileSchema = z.strictObject({
  version: z.optional(z.literal(1)),
  guard: z.optional(z.enum(GUARD_MODES)),
  ...Object.fromEntries(SECTIONS.map((section) => [section, z.optional(z.unknown())])),
});

export function configFile(projectRoot: string): string {
  return path.join(projectRoot, '.claude', 'dejabug.json');
}

/** One section of the project's settings, checked against the schema of the code that uses it. A missing one is `{}`. */
export function readConfig<T>(projectRoot: string, section: Section, schema: z.ZodMiniType<T>): T {
  const about = { source: `"${section}" in ${configFile(projectRoot)}`, remedy: REMEDY };
  return parseWith(schema, readConfigFile(projectRoot)[section] ?? {}, about);
}

/** The project's settings by section, whose contents are not checked yet. */
export function readConfigFile(projectRoot: string): Record<string, unknown> {
  const file = configFile(projectRoot);
  return parseWith(fileSchema, parseJsonc(readText(file)?.trimEnd() || '{}', file), { source: file, remedy: REMEDY });
}

/** JSON as people write it, with comments, trailing commas and a Markdown fence. An error names the line. */
export function parseJsonc(text: string, source: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text.replace(/^```\w*\r?$/gm, ''), errors, { allowTrailingComma: true });
  } catch {
    // The parser reports syntax errors in `errors`, and throws only when it overflows the stack.
    throw new DejabugError(`${source} is nested too deeply to read.`, 'Flatten it and try again.');
  }
  const [first] = errors;
  if (!first) return value;
  const line = text.slice(0, first.offset).split('\n').length;
  const problem = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new DejabugError(`${source} is not valid JSON: ${problem} on line ${line}.`, 'Mend that line and try again.');
}
