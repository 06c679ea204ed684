import path from 'node:path';
import { version } from '../../package.json';
import { MAGIC_PATHS, tryGit } from '../git/command.js';
import type { Memory } from '../memory/location.js';
import { parseJson, readText } from '../system/files.js';
import { plural } from '../system/text.js';
import { COPY, RECEIPT, SETTINGS } from './layout.js';
import { ownerOf, type Receipt } from './receipt.js';
import { installedHooks } from './settings.js';

export interface InstallIssue {
  problem: string;
  remedy: string;
}

/** What is wrong with the install that a receipt describes. */
export async function inspectInstall(memory: Memory, receipt: Receipt): Promise<InstallIssue[]> {
  const { root } = memory.project;
  const missing = Object.keys(receipt.files).filter((name) => ownerOf(root, name, receipt) === 'nobody');
  const hasHooks = Object.keys(installedHooks(readText(path.join(root, SETTINGS)) ?? '')).length > 0;
  const problem = [
    !receipt.complete && 'The install was interrupted.',
    missing.length > 0 && `The install lacks ${plural(missing.length, 'file')}, such as ${missing[0]}.`,
    !hasHooks && `${SETTINGS} has none of dejabug's hooks.`,
    receipt.dejabug_version !== version &&
      `The project has dejabug ${receipt.dejabug_version}, and this is ${version}.`,
  ].find((text) => text !== false);
  return [
    ...(problem ? [{ problem, remedy: `Run: ${memory.context.cli} install` }] : []),
    ...(await findObstacles(memory)),
  ];
}

/** What keeps a sound install from working, here or in a teammate's clone. */
export async function findObstacles({ context, project }: Memory): Promise<InstallIssue[]> {
  const issues: InstallIssue[] = [];
  const settings = readText(path.join(project.root, SETTINGS));
  if (settings?.trim() && parseJson(settings) === undefined)
    issues.push({
      problem: `${SETTINGS} is not strict JSON, and Claude Code loads nothing from such a file, hooks included.`,
      remedy: 'Take out its comments and trailing commas.',
    });
  const options = { cwd: project.root, env: MAGIC_PATHS };
  const ignored = project.git && (await tryGit(context, ['check-ignore', RECEIPT], options));
  if (ignored?.exitCode === 0)
    issues.push({
      problem: `git ignores ${COPY}, so a teammate's clone will not have it.`,
      remedy: `To share the install, run: git add --force ${COPY}`,
    });
  return issues;
}
