import path from 'node:path';
import { composePrompt } from '../agents/prompt.js';
import { relocateText } from '../execution/worktree/copy.js';
import { sweepContainers } from '../execution/worktree/record.js';
import { movesOf, type Worktree } from '../execution/worktree/run.js';
import {
  createWorktree,
  openWorktree,
  removeWorktree,
  resetWorktree,
  snapshotWorktree,
} from '../execution/worktree/worktree.js';
import { openRepository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { listFolder, readText, writeAtomic } from '../system/files.js';
import { removeFile } from '../system/platform/retry.js';
import type { Tools, Workspace } from './flow.js';
import { allowScratchWork, removeScratchWork } from './scratch-work.js';

/**
 * The run's worktree of this name, holding exactly `snapshot`. It keeps its path from step to step, which a resumed
 * conversation relies on, and is made anew if it is gone.
 */
export async function freshWorktree(tools: Tools, name: string, snapshot: Snapshot, setup?: string): Promise<Worktree> {
  const pointer = pointerFile(tools, name);
  unedited.delete(pointer);
  const existing = await findWorktree(tools, name);
  // A driver that was killed may have left it locked or half written. Make a new one then: any other error will recur there.
  const reset = existing && (await resetWorktree(existing, snapshot, tools.signal).catch(() => undefined));
  if (reset) return reset;
  tools.signal.throwIfAborted();
  if (existing) await removeWorktree(tools.context, existing.path);
  const repository = await openRepository(tools.context);
  const worktree = await createWorktree(repository, snapshot, { name, setup, isKept: true, signal: tools.signal });
  writeAtomic(pointer, worktree.path);
  return worktree;
}

/** The run's worktree of this name as it was left, if there is one. */
export async function findWorktree(tools: Tools, name: string): Promise<Worktree | undefined> {
  const top = readText(pointerFile(tools, name));
  return top ? openWorktree(await openRepository(tools.context), top) : undefined;
}

/** For an agent that also adds probes. Its log needs a folder of its own, which Codex may write and Claude may read. */
export function probeIn(tools: Tools, worktree: Worktree): Workspace {
  const workspace = editIn(tools, worktree);
  const log = agentProbeLog(worktree);
  writeAtomic(log, '');
  return {
    ...workspace,
    folders: [...workspace.folders, path.dirname(log)],
    env: { ...workspace.env, DEJABUG_PROBE_LOG: log },
    note: composePrompt(
      workspace.note,
      `In your shell, DEJABUG_PROBE_LOG is ${log}. Read it by that path; never put the path in code, and never empty it.`,
    ),
  };
}

/** Where probes write while the agent itself runs the program. It survives a reset of the worktree. */
export function agentProbeLog(worktree: Worktree): string {
  return path.join(path.dirname(worktree.probeLog), '.agent-probes', 'probes.jsonl');
}

/** For an agent that edits. The files that it leaves become the snapshot of its step. */
export function editIn({ settings }: Tools, worktree: Worktree): Workspace {
  return {
    ...workspaceIn(worktree, worktree.cwd),
    ...(settings.experiments && allowScratchWork(worktree)),
    snapshot() {
      removeScratchWork(worktree);
      return snapshotWorktree(worktree);
    },
  };
}

/** The fields of an agent step that only reads `snapshot`. Readers that run at the same time share one worktree. */
export function reader(name: string, snapshot: Snapshot, setup?: string) {
  const workspace = (tools: Tools) => readingWorkspace(tools, name, snapshot, setup);
  return { kind: 'agent', access: 'read', workspace } as const;
}

function readingWorkspace(tools: Tools, name: string, snapshot: Snapshot, setup?: string): Promise<Workspace> {
  const pointer = pointerFile(tools, name);
  const known = unedited.get(pointer);
  if (known?.snapshot === snapshot && known.signal === tools.signal) return known.workspace;
  const workspace = freshWorktree(tools, name, snapshot, setup).then((worktree) =>
    workspaceIn(worktree, worktree.root),
  );
  unedited.set(pointer, { snapshot, signal: tools.signal, workspace });
  return workspace;
}

/** Removes all of the run's worktrees. Flows use it as their `release`. */
export async function removeWorktrees(tools: Tools): Promise<void> {
  await sweepContainers(tools.context);
  for (const name of listFolder(pointerFile(tools, ''))) {
    const pointer = pointerFile(tools, name);
    unedited.delete(pointer);
    await removeWorktree(tools.context, readText(pointer) ?? '');
    removeFile(pointer);
  }
}

/** The readers' worktrees. The signal identifies the driver, since another driver may have changed a worktree since. */
const unedited = new Map<string, { snapshot: Snapshot; signal: AbortSignal; workspace: Promise<Workspace> }>();

function workspaceIn({ repository, path: top, root, env }: Worktree, cwd: string): Workspace {
  const relocate = (text: string) => relocateText(text, movesOf(repository, top));
  return { cwd, root, folders: top === cwd ? [] : [top], env, relocate };
}

function pointerFile({ folder }: Tools, name: string): string {
  return path.join(folder, 'worktrees', name);
}
