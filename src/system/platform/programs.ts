import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../context.js';
import { IS_WINDOWS } from './system.js';

/** What Windows can start without a file association. */
const WINDOWS_ENDINGS = ['.com', '.exe', '.bat', '.cmd'];
/** The last line of the batch file that npm, pnpm and Yarn write for a package's program. */
const SHIM_TARGET = /"%~?dp0%?\\([^"%]+\.(?:[cm]?js|exe))"\s+%\*/;

/**
 * The file that this name would start, if PATH has one. Windows would look in the current folder first, and any system
 * does for a relative entry of PATH. That folder is the project, whose files must not run unasked, so neither counts.
 */
export function findOnPath({ env }: Pick<Context, 'env'>, name: string): string | undefined {
  const folders = (env.PATH ?? DEFAULT_PATH).split(path.delimiter).map((folder) => folder.replace(/^"(.*)"$/, '$1'));
  const endings = IS_WINDOWS && !WINDOWS_ENDINGS.includes(path.extname(name).toLowerCase()) ? WINDOWS_ENDINGS : [''];
  for (const folder of folders.filter((entry) => path.isAbsolute(entry))) {
    const found = endings.map((ending) => path.join(folder, name + ending)).find(isProgram);
    if (found) return found;
  }
  return undefined;
}

/**
 * The file to start for a program's name or path, and the arguments that go first. npm's batch files are seen through,
 * since cmd.exe takes no line over 8,191 characters and cuts an argument at a line break.
 */
export function resolveProgram(context: Pick<Context, 'env'>, name: string): [string, ...string[]] | undefined {
  const file = path.basename(name) === name ? findOnPath(context, name) : name;
  if (!file || !IS_WINDOWS || !/\.cmd$/i.test(file) || !isProgram(file)) return file ? [file] : undefined;
  const target = SHIM_TARGET.exec(fs.readFileSync(file, 'utf8'))?.[1];
  const program = target && path.join(path.dirname(file), target);
  if (!program || !isProgram(program)) return [file];
  return program.endsWith('.exe') ? [program] : [process.execPath, program];
}

/** Where execvp(3) looks when PATH is not set. */
const DEFAULT_PATH = '/usr/bin:/bin';

function isProgram(file: string): boolean {
  try {
    // A Windows app alias, such as the Store's pwsh.exe, can be started but not followed.
    const stats = (IS_WINDOWS ? fs.lstatSync : fs.statSync)(file, { throwIfNoEntry: false });
    return stats !== undefined && !stats.isDirectory() && (IS_WINDOWS || (stats.mode & 0o111) !== 0);
  } catch {
    return false;
  }
}
