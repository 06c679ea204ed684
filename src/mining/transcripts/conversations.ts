import path from 'node:path';
import * as z from 'zod/mini';
import type { Memory } from '../../memory/location.js';
import { fromFileUrl, isInside, realPath } from '../../system/paths.js';
import { codexHome, findProject, homeFolder, type Project } from '../../system/project.js';
import { type RecentFile, recentFiles, unlessUnreadable } from '../recent-files.js';
import { readRows } from './rows.js';

/** A conversation's transcript and those of its subagents. */
export interface Conversation {
  host: 'claude' | 'codex';
  id: string;
  files: (RecentFile & { cwd: string })[];
}

/**
 * The recent conversations that began in this project or in a folder above it. Two projects can share a folder name
 * under `projects/`, so the first `cwd` in each file decides. Another project's transcript is read no further than
 * that.
 */
export function findConversations(memory: Memory, since: number): Conversation[] {
  const { context, project } = memory;
  const claude = context.env.CLAUDE_CONFIG_DIR || path.join(homeFolder(context), '.claude');
  const codex = codexHome(context);
  const places = [
    ['claude', path.join(claude, 'projects')],
    ['codex', path.join(codex, 'sessions')],
    ['codex', path.join(codex, 'archived_sessions')],
  ] as const;
  const rootOf = makeRootFinder(memory);
  const conversations = new Map<string, Conversation>();
  for (const [host, folder] of places) {
    for (const recent of recentFiles(context, folder, /\.jsonl$/, since)) {
      const head = unlessUnreadable(context, () => readHead(recent.file));
      if (!head || !(rootOf(head.cwd) || isInside(realPath(head.cwd), project.root))) continue;
      const id = head.id ?? path.basename(recent.file.split(`${path.sep}subagents${path.sep}`)[0] ?? '', '.jsonl');
      const conversation = conversations.get(host + id) ?? { host, id, files: [] };
      conversation.files.push({ ...recent, cwd: head.cwd });
      conversations.set(host + id, conversation);
    }
  }
  return [...conversations.values()];
}

/** Gives this project's root in the checkout that holds a folder, or nothing when the folder is another project's. */
export function makeRootFinder({ context, project }: Memory): (folder: string) => string | undefined {
  const placeOf = ({ root, git }: Project) =>
    git ? `${realPath(git.commonDir)} ${path.relative(git.top, root)}` : root;
  const find = (folder: string) => {
    if (!path.isAbsolute(folder)) return undefined;
    const found = findProject({ ...context, cwd: folder });
    // Claude Code's own worktrees lie inside the project, and are usually gone by now.
    const worktree = /^.*[\\/]\.claude[\\/]worktrees[\\/][^\\/]+/.exec(folder)?.[0];
    if (placeOf(found) === placeOf(project)) return worktree && !isInside(worktree, found.root) ? worktree : found.root;
    return !found.git && !project.git && isInside(project.root, found.root) ? project.root : undefined;
  };
  const roots = new Map<string, string | undefined>();
  return (folder) => {
    if (!roots.has(folder))
      roots.set(
        folder,
        unlessUnreadable({ ...context, warn() {} }, () => find(folder)),
      );
    return roots.get(folder);
  };
}

const id = z.optional(z.nullable(z.string()));
const headSchema = z.union([
  z.object({ cwd: z.string() }),
  z.object({ payload: z.object({ cwd: z.string(), id, parent_thread_id: id }) }),
]);

function readHead(file: string): { cwd: string; id?: string } | undefined {
  for (const row of readRows(file, /"cwd"/)) {
    const head = headSchema.safeParse(row).data;
    if (!head) continue;
    if ('cwd' in head) return head;
    return { cwd: fromFileUrl(head.payload.cwd), id: head.payload.parent_thread_id ?? head.payload.id ?? undefined };
  }
  return undefined;
}
