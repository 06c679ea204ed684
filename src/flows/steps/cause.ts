import path from 'node:path';
import type * as z from 'zod/mini';
import { toSlashes } from '../../system/paths.js';
import { fileAndLine, firstNames, oneLine } from '../../system/text.js';
import type { rootCauseSchema } from './input.js';

export interface Cause {
  root_cause: string;
  kind: string;
  file?: string;
  line?: number;
  location?: string;
  supported_hypothesis_id?: string;
}

/** A cause as an agent stated it. */
export function causeFrom({ root_cause, kind, file, line }: z.infer<typeof rootCauseSchema>): Cause {
  return placed({ root_cause, kind }, file ? path.posix.normalize(toSlashes(file)) : undefined, line ?? undefined);
}

/**
 * The cause to store with an accepted fix, since only the fix was tested. A cause in a file that the fix leaves alone
 * is contradicted by it: the fix's own summary stands in, and `note` says so.
 */
export function reconcileCause(
  cause: Cause | undefined,
  summary: string,
  files: string[],
): { cause: Cause; note?: string } {
  const fromFix = placed({ root_cause: summary, kind: 'other' }, files.length === 1 ? files[0] : undefined);
  if (!cause?.file) return { cause: cause ?? fromFix };
  // The agent may have named the file from a subfolder, or by its path in a worktree.
  const named = cause.file.replace(/^(?:\.\.\/)+/, '');
  const file =
    files.find((file) => file === named) ??
    files.find((file) => file.endsWith(`/${named}`) || named.endsWith(`/${file}`));
  if (file) return { cause: placed(cause, file, cause.line) };
  const note = `The fix changes ${firstNames(files, 3)} and not ${cause.file}, so this cause was not stored: ${oneLine(cause.root_cause, 200)}`;
  return { cause: fromFix, note };
}

function placed(cause: Cause, file: string | undefined, line?: number): Cause {
  return { ...cause, file, line: file ? line : undefined, location: file && fileAndLine(file, line) };
}
