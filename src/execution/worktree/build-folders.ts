import path from 'node:path';
import type { Context } from '../../system/context.js';
import { readText } from '../../system/files.js';
import { isInside } from '../../system/paths.js';
import { homeFolder } from '../../system/project.js';

/** A folder outside the worktree into which a tool is set to build, and the worktree's own folder for it. */
export interface BuildFolder {
  /** Overrides the setting. */
  variable: string;
  shared: string;
  own: string;
}

/**
 * These tools take whatever they find in such a folder for a build of the current files. So after a run in a worktree,
 * the user's next run would use the worktree's code. The first variable of each outranks the rest and Cargo's settings.
 */
const SETTINGS = [
  { variables: ['CARGO_TARGET_DIR', 'CARGO_BUILD_TARGET_DIR'], cargoKey: 'target-dir' },
  { variables: ['CARGO_BUILD_BUILD_DIR'], cargoKey: 'build-dir' },
  { variables: ['UV_PROJECT_ENVIRONMENT'] },
] as const;

/** `cwd` is where commands run in the worktree whose top is `top`. */
export function findSharedBuildFolders(context: Context, top: string, cwd: string): BuildFolder[] {
  return SETTINGS.flatMap((setting) => {
    const [variable] = setting.variables;
    const given = setting.variables.map((name) => context.env[name]).find(Boolean);
    const configured = 'cargoKey' in setting ? readCargoFolder(context, cwd, setting.cargoKey) : undefined;
    const shared = given ? path.resolve(cwd, given) : configured;
    const own = path.join(path.dirname(top), `.${variable.toLowerCase()}`);
    return shared && !isInside(top, shared) ? { variable, shared, own } : [];
  });
}

/** Cargo reads `.cargo` in each folder from here upwards and then its home, and resolves a path from above that folder. */
function readCargoFolder(context: Context, cwd: string, key: string): string | undefined {
  const folders: string[] = [];
  for (let folder = cwd; folder !== path.dirname(folder); folder = path.dirname(folder))
    folders.push(path.join(folder, '.cargo'));
  folders.push(context.env.CARGO_HOME || path.join(homeFolder(context), '.cargo'));
  const assignment = new RegExp(`^[^#\\n]*\\b${key}["']?\\s*=\\s*["']+([^"'\\n]+)`, 'm');
  for (const folder of folders) {
    const text = readText(path.join(folder, 'config')) ?? readText(path.join(folder, 'config.toml'));
    const value = assignment.exec(text ?? '')?.[1];
    // A template such as "{cargo-cache-home}/build" may stand for any folder.
    if (value) return path.resolve(value.startsWith('{') ? homeFolder(context) : path.dirname(folder), value);
  }
  return undefined;
}
