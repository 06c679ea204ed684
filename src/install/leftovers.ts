import path from 'node:path';
import { listFolder, readText, statIfPresent } from '../system/files.js';
import type { InstallIssue } from './inspect.js';
import { INSTRUCTIONS, SETTINGS } from './layout.js';

const PACKAGE = 'claude-code-debugger';
/**
 * Recognises Coding Debugger's slash commands. Two of them do not name its package, and its own uninstall leaves those.
 */
const COMMAND = /claude-code-debugger|^name: coding-debugger\s*$|root-cause-investigator[\s\S]*fix-critique/m;

/** What Coding Debugger's installer left in a project. None of it is ours to delete. */
export function findPredecessorFiles(root: string): InstallIssue[] {
  const read = (name: string) =>
    statIfPresent(path.join(root, name))?.isFile() ? (readText(path.join(root, name)) ?? '') : '';
  const lineOf = (name: string, pattern: RegExp) =>
    read(name)
      .split('\n')
      .findIndex((line) => pattern.test(line)) + 1;
  const issues: InstallIssue[] = [];

  for (const name of [SETTINGS, '.claude/settings.local.json']) {
    const hook = lineOf(name, /"command"\s*:\s*".*claude-code-debugger/);
    if (hook)
      issues.push({ problem: `Coding Debugger's hook is on line ${hook} of ${name}.`, remedy: 'Delete that hook.' });
    if (lineOf(name, /"coding-debugger@[^"]*"\s*:\s*true/))
      issues.push({
        problem: `${name} enables Coding Debugger's plugin.`,
        remedy: 'Run: claude plugin disable coding-debugger',
      });
  }
  const commands = listFolder(path.join(root, '.claude', 'commands')).filter((name) =>
    COMMAND.test(read(`.claude/commands/${name}`)),
  );
  if (commands.length > 0)
    issues.push({
      problem: `.claude/commands has Coding Debugger's ${commands.join(', ')}.`,
      remedy: "Delete them: they hide dejabug's commands of the same name.",
    });
  const heading = read(INSTRUCTIONS).includes(PACKAGE) ? lineOf(INSTRUCTIONS, /^## Debugging Memory\s*$/) : 0;
  const section = heading || lineOf(INSTRUCTIONS, /<!-- debugger-dynamic-start -->/);
  if (section)
    issues.push({
      problem: `Coding Debugger's instructions begin on line ${section} of ${INSTRUCTIONS}.`,
      remedy: 'Delete its "Debugging Memory" sections.',
    });
  if (statIfPresent(path.join(root, `.${PACKAGE}`, 'logs')))
    issues.push({ problem: `Coding Debugger's logs are in .${PACKAGE}/logs.`, remedy: 'Delete that folder.' });
  return issues;
}
