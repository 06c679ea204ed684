import path from 'node:path';
import type { FailedRun } from '../guard/failing-tests.js';
import type { KeptFinding } from '../guard/finding.js';
import type { Memory } from '../memory/location.js';
import { listFolder, parseJson, readText, statIfPresent, writeAtomic } from '../system/files.js';
import { digest } from '../system/hash.js';
import { removeFolder } from '../system/platform/retry.js';
import { topOf } from '../system/project.js';
import { valueAt } from '../system/values.js';
import { conversationFolder } from './conversation.js';
import type { HookEvent } from './event.js';

/**
 * A command that failed in this conversation, and has not honestly passed since. Its folder also holds a checkpoint of
 * the files at that failure. Paths are from the top of the repository.
 */
export interface Watch {
  version: 1;
  folder: string;
  /** Its `checkKey`. */
  key: string;
  /** The subagent that ran it, if any. */
  agent: string;
  command: string;
  cwd: string;
  failedAt: number;
  lastFailedAt: number;
  failed: FailedRun;
  fingerprint: string;
  laterFailures: string[];
  /** The test files that the failure names, each with its time of change when the guard last looked. */
  testFiles: Record<string, number>;
  /** Set from the agent's stop until it acts again. */
  isIdle?: boolean;
  /** What the agent had edited before the failure. */
  earlierWork: string[];
  /** The past incidents that a hint showed for this failure. */
  recalled: { id: string; isKnown: boolean }[];
  /** Set while the command passes because of a cheat. It holds the findings that only the passing run showed. */
  cheatedPass?: KeptFinding[];
}

/** After this long, what was changed since the failure is no attempt to fix it. */
const LIFETIME_MS = 12 * 3_600_000;
/** Each one costs every edit a little time, so the oldest are dropped. */
const MOST_WATCHES = 8;
/** How long before its hook a command of unknown duration may have edited a file. */
const USUAL_COMMAND_MS = 10_000;
const HOOK_DELAY_MS = 2000;

/** Oldest first. */
export function listWatches(memory: Memory, event: HookEvent): Watch[] {
  const parent = path.dirname(watchFolder(memory, event, ''));
  const watches = listFolder(parent)
    .map((name) => parseJson(readText(path.join(parent, name, 'watch.json'))))
    .filter((watch): watch is Watch => valueAt(watch, 'version') === 1)
    .sort((a, b) => a.failedAt - b.failedAt);
  const kept = watches
    .filter((watch) => Date.now() - watch.failedAt < LIFETIME_MS && !isTakenOver(memory, event, watch))
    .slice(-MOST_WATCHES);
  for (const watch of watches) {
    if (!kept.includes(watch)) endWatch(watch);
    else if (watch.isIdle && event.kind !== 'stop') saveWatch(Object.assign(watch, { isIdle: false }));
  }
  return kept;
}

/** Whether the user edited a failing test between two turns. The agent must not answer for that. */
function isTakenOver(memory: Memory, event: HookEvent, { isIdle, testFiles }: Watch): boolean {
  if (!isIdle) return false;
  const activeFor = event.kind === 'command' ? (event.durationMs ?? USUAL_COMMAND_MS) + HOOK_DELAY_MS : 0;
  return Object.entries(stampFiles(memory, Object.keys(testFiles))).some(
    ([file, time]) => time !== testFiles[file] && (activeFor === 0 || (time > 0 && time < Date.now() - activeFor)),
  );
}

export function watchFolder(memory: Memory, event: HookEvent, key: string): string {
  return path.join(conversationFolder(memory, event), 'watches', digest(key));
}

export function saveWatch(watch: Watch): void {
  writeAtomic(path.join(watch.folder, 'watch.json'), JSON.stringify(watch), { mode: 0o600 });
}

export function endWatch({ folder }: Watch): void {
  removeFolder(folder);
}

/** The time of change of each file, or 0 if it is missing. */
export function stampFiles({ project }: Memory, files: string[]): Record<string, number> {
  const top = topOf(project);
  return Object.fromEntries(files.map((file) => [file, statIfPresent(path.join(top, file))?.mtimeMs ?? 0]));
}
