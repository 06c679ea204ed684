import path from 'node:path';
import type { Context } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { readText } from '../system/files.js';

export interface Role {
  instructions: string;
  /** The Claude model that the role's front matter asks for. */
  model?: string;
}

/**
 * Claude Code offers each file in `agents/` as a subagent, and lists it in every request. So the roles that only a
 * child process can play are in `prompts/`.
 */
const FOLDERS = ['agents', 'prompts'];

/** Reads the role's Markdown file. */
export function readRole(context: Context, name: string): Role {
  const texts = FOLDERS.map((folder) => readText(path.join(context.packageRoot, folder, `${name}.md`)));
  const text = texts.find(Boolean)?.replaceAll('\r\n', '\n');
  if (!text) throw new DejabugError(`${context.packageRoot} has no prompt "${name}".`, 'Install dejabug again.');
  const [, front = '', body = text] = /^---\n(.*?)\n---\n(.*)$/s.exec(text) ?? [];
  const model = /^model: *(\S+)/m.exec(front)?.[1];
  return {
    instructions: body.trim().replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g, () => context.packageRoot),
    model: model === 'inherit' ? undefined : model,
  };
}

/** What Claude Code calls the role. A copy that was installed into a project has no plugin's namespace. */
export function subagentType({ packageRoot }: Context, name: string): string {
  return /[\\/]\.claude[\\/]dejabug$/.test(packageRoot) ? `dejabug-${name}` : `dejabug:${name}`;
}
