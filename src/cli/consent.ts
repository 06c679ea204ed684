import { type Consent, takeHostPrompt } from '../system/consent.js';
import { DejabugError } from '../system/errors.js';
import { confirm } from './input.js';
import type { Terminal } from './terminal.js';

export function canAsk({ isJson }: Terminal): boolean {
  return !isJson && process.stdin.isTTY && process.stderr.isTTY;
}

/** Finds out whether the user stands behind a flag that speaks for them. A no on the terminal ends the command. */
export async function findConsent(terminal: Terminal, flag: string, question: string): Promise<Consent | undefined> {
  const { env } = terminal.context;
  if (env.CLAUDECODE) return takeHostPrompt(terminal.context, process.argv.slice(2)) ? 'host' : undefined;
  // Codex can give a command a terminal, and then it is the agent that types there.
  if (env.CODEX_THREAD_ID || !canAsk(terminal)) return undefined;
  if (await confirm(question, flag)) return 'terminal';
  throw new DejabugError('You said no, so nothing was done.', `Run it again without ${flag}.`);
}

export async function findTestChangeConsent(terminal: Terminal, options: { acceptTestChanges?: boolean }) {
  const question = 'May the fix change existing tests? Its proof will say that you agreed.';
  return options.acceptTestChanges ? findConsent(terminal, '--accept-test-changes', question) : undefined;
}
