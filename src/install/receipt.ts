import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { parseJsonc } from '../system/config.js';
import { readText } from '../system/files.js';
import { digest } from '../system/hash.js';
import { parseWith } from '../system/schema.js';
import { COPY, INSTRUCTIONS, RECEIPT, SETTINGS } from './layout.js';

// A receipt arrives through git like any other file, so it may name nothing outside the installer's own places.
const ownPath = z
  .string()
  .check(
    z.regex(
      /^\.claude(?:\/(?:dejabug|commands|agents|skills)(?:\/(?!\.\.?(?:\/|$))[^/\\]+)*)?$/,
      'is not a path that the installer writes',
    ),
  );

const receiptSchema = z.object({
  version: z.literal(1),
  dejabug_version: z.string(),
  /** False from before the first write until after the last. */
  complete: z.boolean(),
  /** The contents that a file of ours may have: one, or the old and the new while an upgrade is under way. */
  files: z.record(ownPath, z.array(z.string())),
  created_folders: z.array(ownPath),
  created_files: z.array(z.enum([SETTINGS, INSTRUCTIONS])),
  settings_containers: z.record(z.string(), z.nullable(z.string().check(z.regex(/^\s*$/)))),
});

/** What an install made, so that uninstall can remove just that. It holds none of the user's text. */
export type Receipt = z.output<typeof receiptSchema>;

export function readReceipt(root: string): Receipt | undefined {
  const file = path.join(root, RECEIPT);
  const text = readText(file);
  if (text === undefined) return undefined;
  const remedy = 'Restore it from git. If a newer dejabug wrote it, use that version.';
  return parseWith(receiptSchema, parseJsonc(text, file), { source: file, remedy });
}

/** A digest that ignores line ends, which git may convert in a teammate's clone. */
export function stampOfContent(content: Buffer): string {
  return digest(content.toString('latin1').replaceAll('\r\n', '\n'));
}

/** Whose the file at this place is. `edited` is one of ours that the user has changed, which makes it theirs. */
export function ownerOf(root: string, name: string, receipt?: Receipt): 'nobody' | 'us' | 'edited' | 'user' {
  const file = path.join(root, name);
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return 'nobody';
  const stamps = receipt?.files[name];
  if (!stamps || !stats.isFile()) return 'user';
  // A bundle is ours even if a formatter changed it. It must be replaced, since parts of two versions do not run
  // together.
  return name.startsWith(`${COPY}/dist/`) || stamps.includes(stampOfContent(fs.readFileSync(file))) ? 'us' : 'edited';
}
