import fs from 'node:fs';
import path from 'node:path';
import { CHILD_VARIABLE, type Context } from '../system/context.js';
import { DejabugError, errorCode, UsageError } from '../system/errors.js';
import { codexHome } from '../system/project.js';
import { isSocketDenied, LEAVE_SANDBOX } from '../system/sandbox.js';

/** Refuses to start or continue a run where it would recurse, or could not work. */
export function checkMayDrive(context: Context): void {
  if (context.env[CHILD_VARIABLE])
    throw new UsageError(
      'A process that dejabug started may not start or drive a run.',
      'Do the task that you were given, and reply.',
    );
  if (isInCodexSandbox(context) || isSocketDenied(context))
    throw new DejabugError(
      "A run cannot work inside Codex's sandbox: its agents need the network and their own home folder, and its worktrees need to write to .git.",
      `${LEAVE_SANDBOX} "wait", "state" and "inspect" work inside it.`,
    );
}

/** Tests by writing to Codex's home, since its variables are the same whether or not the command left the sandbox. */
function isInCodexSandbox(context: Context): boolean {
  if (!context.env.CODEX_THREAD_ID && !context.env.CODEX_SANDBOX) return false;
  try {
    fs.rmdirSync(fs.mkdtempSync(path.join(codexHome(context), 'dejabug-')));
    return false;
  } catch (error) {
    return errorCode(error) !== 'ENOENT';
  }
}
