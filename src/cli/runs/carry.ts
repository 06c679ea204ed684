import { driveInBackground } from '../../runs/background.js';
import { applyChange, renderApplied } from '../../runs/change.js';
import { waitForRun } from '../../runs/control.js';
import { driveRun } from '../../runs/drive.js';
import type { Run } from '../../runs/flow.js';
import { formatDiff, isGoodEnding, isOpen } from '../../runs/view/format.js';
import { viewRun } from '../../runs/view/read.js';
import { renderChange, renderOutcome, renderRequests } from '../../runs/view/text.js';
import type { RunView } from '../../runs/view/types.js';
import { canAsk } from '../consent.js';
import { confirm } from '../input.js';
import { interruptSignal } from '../interrupt.js';
import type { Terminal } from '../terminal.js';
import { makeDisplay } from './display.js';
import type { DriveOptions } from './options.js';

/** How long `next` waits by default. It must return before Claude Code's Bash tool gives up, at 120 s. */
export const NEXT_SECONDS = 90;

/** Drives a new or reopened run here, in the background or from a slash command, and prints its status. */
export async function carryRun(terminal: Terminal, run: Run, options: DriveOptions): Promise<void> {
  if (options.background && !options.wait) {
    await driveInBackground(run);
    return printOutcome(terminal, viewRun(run), { mayBeOpen: true });
  }
  if (options.inHost || options.wait) return printNext(terminal, run, { seconds: options.wait });
  const show = makeDisplay(terminal, options);
  const finished = new AbortController();
  const onView = (view: RunView) => view.status === 'running' && show(view);
  const driving = driveRun(run, interruptSignal()).finally(() => finished.abort());
  await Promise.all([driving, waitForRun(run, { onView, signal: finished.signal })]);
  show(viewRun(run));
  printOutcome(terminal, viewRun(run));
  await offerChange(terminal, run, options);
}

async function offerChange(terminal: Terminal, run: Run, options: DriveOptions): Promise<void> {
  const view = viewRun(run);
  if (!view.change || view.applied) return;
  if (options.apply) process.exitCode = 1;
  if (options.apply || !canAsk(terminal)) return;
  terminal.context.progress(`\n${formatDiff(view.change.diff, 8000)}`);
  if (await confirm('Apply this change to your files?', '--apply'))
    terminal.context.progress(renderApplied(await applyChange(run, view)));
}

/** Sets exit code 1 unless the run succeeded. With `mayBeOpen`, a run that is still going is no failure either. */
export function printOutcome(terminal: Terminal, view: RunView, { mayBeOpen = false } = {}): void {
  terminal.print(view, () => renderOutcome(terminal.context, view));
  if (!isGoodEnding(view) && !(isOpen(view) && mayBeOpen)) process.exitCode = 1;
}

/**
 * Lets the run go on until it needs the host or ends, for a bounded time, and says what the host is to do. The steps
 * in `handedOut` are only named, so that they are not started twice. The exit code is 0 for any ending, since the host's
 * agent would treat any other code as a new failure to investigate.
 */
export async function printNext(
  terminal: Terminal,
  run: Run,
  { seconds = NEXT_SECONDS, handedOut = [] as string[] } = {},
): Promise<void> {
  const { context } = terminal;
  if (viewRun(run).status !== 'interrupted') await driveInBackground(run);
  const until = ({ waiting_for, timeline }: RunView) =>
    waiting_for.length > 0 && timeline.some(({ status }) => status === 'running');
  const view = await waitForRun(run, { timeoutMs: seconds * 1000, until });
  const next = `next ${run.id}${seconds > NEXT_SECONDS ? ` --timeout ${seconds}` : ''}`;
  terminal.print(view, () => {
    // The diff comes with the ending, which saves the host a request before it can offer the fix.
    if (!isOpen(view)) return `${renderOutcome(context, view)}\n\n${view.applied ? '' : renderChange(view)}`.trimEnd();
    if (view.waiting_for.length === 0) return `running: ${view.reason}\nCall: ${context.cli} ${next}`;
    return [`waiting: run ${run.id}`, ...renderRequests(context, view, { handedOut, next })].join('\n');
  });
}
