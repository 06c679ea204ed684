import path from 'node:path';
import * as z from 'zod/mini';
import type { Context } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { statIfPresent } from '../system/files.js';
import { realPath } from '../system/paths.js';

const codexMetaSchema = z.object({
  'x-codex-turn-metadata': z.object({ workspaces: z.record(z.string(), z.unknown()) }),
});
const REMEDY = 'Call again with "project" set to the absolute path of the project\'s folder.';

/**
 * The folder that a call is about. Claude Code names it in the environment. Codex starts the server in the plugin's
 * folder, and names the project with each call, but only when it is a git repository.
 */
export function findFolder(context: Context, named: string | undefined, meta: unknown): string {
  const workspaces = Object.keys(z.safeParse(codexMetaSchema, meta).data?.['x-codex-turn-metadata'].workspaces ?? {});
  if (!named && workspaces.length > 1)
    throw new DejabugError(`Several projects are open: ${workspaces.join(', ')}.`, REMEDY);
  const opened = workspaces[0] ?? context.env.CLAUDE_PROJECT_DIR;
  const folder = named || opened || context.cwd;
  if (!path.isAbsolute(folder) || !statIfPresent(folder)?.isDirectory())
    throw new DejabugError(`${folder} is not the absolute path of a folder.`, REMEDY);
  // An update replaces the plugin's folder. Only someone who works on dejabug itself has it open as a project.
  const isPlugin = (realPath(folder) + path.sep).startsWith(realPath(context.packageRoot) + path.sep);
  if (isPlugin && folder !== opened)
    throw new DejabugError(
      named ? `${folder} is in the plugin's own folder.` : 'The host did not say which project is open.',
      REMEDY,
    );
  return folder;
}
