import fs from 'node:fs';
import path from 'node:path';
import { version } from '../../../package.json';
import { readSuiteSettings } from '../../execution/suite/settings.js';
import { readWorktreeSettings } from '../../execution/worktree/settings.js';
import { readLineUp } from '../../flows/debug-mode/line-up.js';
import { viewRuns } from '../../flows/registry.js';
import { git } from '../../git/command.js';
import { loadAllIncidents, loadAllPatterns } from '../../memory/load.js';
import { type Memory, withWarningsTo } from '../../memory/location.js';
import { findExposures } from '../../memory/scrub.js';
import { listRuns } from '../../runs/log.js';
import { readAgentConfig } from '../../runs/settings.js';
import { configFile } from '../../system/config.js';
import { firstNames, oneLine, plural } from '../../system/text.js';
import { inspectInstall } from '../inspect.js';
import { findPredecessorFiles } from '../leftovers.js';
import { readReceipt } from '../receipt.js';
import type { CheckResult } from './types.js';

export function checkNode(): CheckResult[] {
  const detail = `Node ${process.versions.node}`;
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 3)) return [{ status: 'ok', detail }];
  return [{ status: 'failed', detail: `${detail} is too old.`, remedy: 'Install Node 20.3 or later.' }];
}

export async function checkGit({ context, project }: Memory): Promise<CheckResult[]> {
  const detail = await git(context, ['version']);
  const [major = 0, minor = 0] = (detail.match(/\d+/g) ?? []).map(Number);
  // Before 2.32, `git apply` cannot merge into an index alone.
  if (major === 2 ? minor < 32 : major < 2)
    return [{ status: 'failed', detail: `${detail} is too old.`, remedy: 'Install git 2.32 or later.' }];
  if (project.git) return [{ status: 'ok', detail }];
  const problem = `${project.root} is not a git repository, so there is no history to search for suspects.`;
  return [{ status: 'warning', detail: problem, remedy: "Run this in your project's folder, or run: git init" }];
}

export function checkStore(memory: Memory): CheckResult[] {
  let existing = memory.root;
  while (!fs.existsSync(existing)) existing = path.dirname(existing);
  if (!fs.statSync(existing).isDirectory())
    return [
      { status: 'failed', detail: `${existing} is a file, where the store needs a folder.`, remedy: 'Move it away.' },
    ];
  fs.accessSync(existing, fs.constants.W_OK);
  const damage: string[] = [];
  const listening = withWarningsTo(memory, (text) => damage.push(text));
  const counts = [
    plural(loadAllIncidents(listening).length, 'incident'),
    plural(loadAllPatterns(listening).length, 'pattern'),
  ];
  return [
    { status: 'ok', detail: `${counts.join(' and ')} in ${memory.root}` },
    ...damage.slice(0, 10).map((detail): CheckResult => ({ status: 'warning', detail })),
  ];
}

export async function checkPrivacy(memory: Memory): Promise<CheckResult[]> {
  const found = await findExposures(memory);
  if (found.length === 0) return [{ status: 'ok', detail: "no secret or private file's content found in the records" }];
  const files = [...new Set(found.flatMap(({ left_out }) => left_out.map(({ file }) => oneLine(file, 100))))];
  const what = files.length > 0 ? `the content of private files (${firstNames(files, 5)})` : 'what looks like a secret';
  const detail = `Found ${what} in ${firstNames(
    found.map(({ id }) => id),
    3,
  )}.`;
  return [{ status: 'warning', detail, remedy: `To see it and remove it, run: ${memory.context.cli} scrub` }];
}

/** Throws for the first setting that is invalid or misspelt. */
export function checkConfig(memory: Memory): CheckResult[] {
  readLineUp(memory.project.root);
  readAgentConfig(memory);
  readWorktreeSettings(memory.project.root);
  readSuiteSettings(memory.project.root);
  const file = configFile(memory.project.root);
  return [{ status: 'ok', detail: fs.existsSync(file) ? `${file} is valid` : 'the defaults' }];
}

/** An interrupted run still holds its worktree. */
export function checkRuns(memory: Memory): CheckResult[] {
  const { cli } = memory.context;
  return viewRuns(listRuns(memory))
    .filter(({ status }) => status === 'interrupted')
    .map(({ run_id }) => ({
      status: 'warning',
      detail: `Run ${run_id} was interrupted.`,
      remedy: `Run: ${cli} resume ${run_id} (or cancel, which removes its worktree)`,
    }));
}

const PACKAGE_PARTS = ['dist/cli.js', 'dist/hook.js', 'dist/supervisor.js', 'dist/worker.js', 'agents', 'commands'];

export async function checkInstall(memory: Memory): Promise<CheckResult[]> {
  const { packageRoot } = memory.context;
  const missing = PACKAGE_PARTS.filter((part) => !fs.existsSync(path.join(packageRoot, part)));
  if (missing.length > 0)
    return [
      { status: 'failed', detail: `${packageRoot} lacks ${missing.join(', ')}.`, remedy: 'Install dejabug again.' },
    ];
  const receipt = readReceipt(memory.project.root);
  const issues = [
    ...(receipt ? await inspectInstall(memory, receipt) : []),
    ...findPredecessorFiles(memory.project.root),
  ];
  return [
    { status: 'ok', detail: `dejabug ${version} in ${packageRoot}${receipt ? ', and copied into this project' : ''}` },
    ...issues.map(({ problem, remedy }): CheckResult => ({ status: 'warning', detail: problem, remedy })),
  ];
}
