import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../system/context.js';

export interface Role {
  instructions: string;
  /** The Claude model that the role's front matter asks for. */
  model?: string;
}

/** Reads `agents/NAME.md`, which is also the subagent that Claude Code offers. */
export function readRole(context: Context, name: string): Role {
  const text = fs.readFileSync(path.join(context.packageRoot, 'agents', `${name}.md`), 'utf8').replaceAll('\r\n', '\n');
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
