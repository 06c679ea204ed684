import path from 'node:path';
import * as z from 'zod/mini';
import { spareFolder } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { listFolder, parseJson, readText, statIfPresent, writeAtomic } from '../../system/files.js';
import { digest } from '../../system/hash.js';
import { removeFile } from '../../system/platform/retry.js';
import { redactDeep } from '../../system/redact.js';
import { cutMiddle } from '../../system/text.js';
import type { Execution } from '../execute.js';
import { readRecord } from '../worktree/record.js';
import { partsOf, type Worktree } from '../worktree/run.js';

/** As much of a failing run as is needed to see that another run has no new failure. */
const knownRunSchema = z.object({
  version: z.literal(1),
  ending: z.literal('exited'),
  output: z.string(),
  tests: z.array(
    z.object({ file: z.optional(z.string()), name: z.string(), status: z.enum(['passed', 'failed', 'skipped']) }),
  ),
  counts: z.optional(z.object({ passed: z.number(), failed: z.number(), skipped: z.number() })),
});

/** About one sitting. What lies outside the snapshot, such as a database, may have changed after that. */
const LIFETIME_MS = 60 * 60_000;
const KEPT_OUTPUT = 200_000;
/** Variables that differ between two calls from one shell or agent, and that no test reads. */
const VOLATILE = /^(?:_|SHLVL|(?:OLD)?PWD|CLAUDE\w*|CODEX_\w+|DEJABUG_\w+)$/;

/** Keeps how a suite failed on a snapshot, so that the next proof on that base need not run it again. */
export function saveKnownFailures(worktree: Worktree, snapshot: Snapshot, command: string, run: Execution): void {
  if (run.isPass || run.obstacle || run.ending !== 'exited') return;
  const file = fileFor(worktree, snapshot, command);
  const folder = path.dirname(file);
  for (const old of listFolder(folder).map((name) => path.join(folder, name))) if (!isFresh(old)) removeFile(old);
  const known = z.parse(knownRunSchema, { ...run, version: 1, output: cutMiddle(run.output, KEPT_OUTPUT) });
  writeAtomic(file, JSON.stringify(redactDeep(known)));
}

export function loadKnownFailures(worktree: Worktree, snapshot: Snapshot, command: string) {
  const file = fileFor(worktree, snapshot, command);
  return isFresh(file) ? z.safeParse(knownRunSchema, parseJson(readText(file))).data : undefined;
}

/** The name changes with the files, the command, the setup, the environment and the installed dependencies. */
function fileFor({ repository, path: worktreeTop }: Worktree, snapshot: Snapshot, command: string): string {
  const { context, top } = repository;
  const { folder, setup, carried = [] } = readRecord(partsOf(worktreeTop).container) ?? {};
  const installed = carried.map((file) => statIfPresent(path.join(top, file))?.mtimeMs);
  const env = Object.entries(context.env).filter(([name]) => !VOLATILE.test(name));
  const key = JSON.stringify([snapshot, command, folder, setup, carried, installed, env.sort()]);
  return path.join(spareFolder(context, top), 'suites', `${digest(key)}.json`);
}

function isFresh(file: string): boolean {
  return Date.now() - (statIfPresent(file)?.mtimeMs ?? 0) < LIFETIME_MS;
}
