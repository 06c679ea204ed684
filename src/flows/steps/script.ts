import path from 'node:path';
import * as z from 'zod/mini';
import { sentence } from '../../agents/reply.js';
import { readInSnapshot } from '../../git/files.js';
import type { Repository } from '../../git/repository.js';
import { editSnapshot, type Snapshot } from '../../git/snapshot.js';
import { isCode, isTestFile } from '../../system/file-roles.js';
import { relativePath } from '../../system/paths.js';
import { redact } from '../../system/redact.js';

/** A new file that an agent wants run. `file` is relative to where commands run. */
export const scriptSchema = z.object({ file: sentence, content: sentence });
export type Script = z.infer<typeof scriptSchema>;

/** What is wrong with a script and the commands that come with it, in words for the agent. */
export function objectToScript(script: Script | null, commands: (string | null)[]): string | undefined {
  // They are later read from the log, which is redacted, so a credential in one would not survive.
  if ([script?.content, ...commands].some((text) => text && redact(text) !== text))
    return 'the command or script holds what looks like a credential; read it from the environment or a project file';
  if (script && (!/^\w[\w.-]*(?:\/\w[\w.-]*)*$/.test(script.file) || !isCode(script.file)))
    return "script.file must be a plain relative path with its language's extension";
  return undefined;
}

/** Whether a command can be expected to run the script. A runner finds a test file by itself, as `go test` must. */
export function runsScript(command: string, { file }: Script): boolean {
  return command.includes(file) || isTestFile(file);
}

/** The snapshot with the script in it, and the script's path from the top of the repository. */
export async function addScript(
  repository: Repository,
  base: Snapshot,
  { file, content }: Script,
): Promise<{ script: string; start: Snapshot } | { problem: string }> {
  const script = relativePath(repository.top, path.join(repository.context.cwd, file));
  if ((await readInSnapshot(repository, base, script)) !== undefined)
    return { problem: `${file} exists already. The script must be a new file.` };
  const version = { mode: content.startsWith('#!') ? '100755' : '100644', content: Buffer.from(content) };
  return { script, start: await editSnapshot(repository, base, new Map([[script, version]])) };
}
