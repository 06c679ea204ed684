import fs from 'node:fs';
import path from 'node:path';
import { discard } from '../../system/platform/retry.js';
import type { ProcessOptions, ProcessResult } from '../../system/process.js';
import { scratchFolder } from '../../system/scratch.js';
import { asInCheckout, partsOf, runInWorktree, type Worktree } from '../worktree/run.js';
import { CARGO_NOTICE } from './cargo.js';
import { injectObserver, keepOnPythonPath } from './inject.js';
import { readJunitReports } from './junit.js';
import type { ObserverRequest } from './protocol.js';
import { type Report, readReport } from './report.js';

interface Options extends Partial<ProcessOptions>, ObserverRequest {
  /** The command and the scripts that it reaches. */
  scripts: string;
}

export interface ObservedRun extends ProcessResult {
  /** Missing when no runner was observed, and none wrote JUnit XML. */
  report: Report | undefined;
}

/** Runs a command with the observer in its environment. Nothing is installed or written in the project. */
export async function runObserved(worktree: Worktree, command: string, options: Options): Promise<ObservedRun> {
  const { repository, root, cwd } = worktree;
  const { context } = repository;
  const { scripts, keepGoing, selection, inspection, ...processOptions } = options;
  const folder = fs.mkdtempSync(path.join(scratchFolder(context), 'observer-'));
  try {
    const env = { ...context.env, ...worktree.env, ...options.env };
    const redirected = keepOnPythonPath(command, partsOf(worktree.path).python);
    const request = { folder, keepGoing, selection, inspection };
    const injected = await injectObserver(redirected, { context, env, cwd, scripts }, request);
    const sinceMs = fs.statSync(folder).mtimeMs;
    const result = await runInWorktree(worktree, injected.command, {
      ...processOptions,
      env: { ...options.env, ...injected.env },
    });

    let report = readReport(folder, root);
    const written = report?.tests.length ? undefined : readJunitReports({ root, cwd, scripts, sinceMs });
    if (written) report = { runners: [], tests: written, bails: false };
    for (const test of report?.tests ?? []) test.error &&= asInCheckout(worktree, test.error);
    const output = report?.runners.includes('cargo') ? result.output.replaceAll(CARGO_NOTICE, '') : result.output;
    return { ...result, output, report };
  } finally {
    discard(folder);
  }
}
