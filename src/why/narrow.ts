import path from 'node:path';
import type { RunnerName } from '../execution/reporters/protocol.js';
import type { Test } from '../failure/test-results.js';
import { statIfPresent } from '../system/files.js';
import { relativePath } from '../system/paths.js';
import { quoteIn, type ShellName, shellOf } from '../system/platform/shell-choice.js';
import { splitCommands } from '../system/shell.js';
import type { Session } from './session.js';

interface Grammar {
  /** Finds the runner's own command among the project's scripts. */
  program: RegExp;
  /** Options that choose tests, with a value. */
  filter: RegExp;
  choose(tests: Test[], files: string[]): string[];
}

const GRAMMARS: Record<RunnerName, Grammar> = {
  'node:test': {
    program: /\s--test\b/,
    filter: /^--test-name-pattern/,
    choose: (tests, files) => [
      '--test-concurrency=1',
      `--test-name-pattern=${anyOf(tests, (name) => name.replace(/.* > /, ''))}`,
      ...files,
    ],
  },
  jest: {
    program: /\bjest\b/,
    filter: /^(?:-t|--testNamePattern)\b/,
    choose: (tests, files) => ['-i', '-t', anyOf(tests), ...files],
  },
  vitest: {
    program: /\bvitest\b/,
    filter: /^(?:-t|--testNamePattern)\b/,
    choose: (tests, files) => [...(files.length > 1 ? ['--no-file-parallelism'] : []), '-t', anyOf(tests), ...files],
  },
  mocha: {
    program: /\b_?mocha\b/,
    filter: /^(?:-[gf]|--f?grep)\b/,
    choose: (tests, files) => ['-g', anyOf(tests), ...files],
  },
  pytest: { program: /\bpy\.?test\b/, filter: /^-k\b/, choose: (tests) => tests.map(({ name }) => name) },
  unittest: { program: /\bunittest\b/, filter: /^-[kspt]\b/, choose: (tests) => tests.map(({ name }) => name) },
  go: {
    program: /\bgo test\b/,
    filter: /^-run\b/,
    choose: (tests) => ['-count=1', '-run', anyOf(tests, (name) => name.replace(/\/.*/, ''))],
  },
  cargo: {
    program: /\bcargo test\b/,
    filter: /^--test-threads\b/,
    choose: (tests) => ['--', '--test-threads=1', '--exact', ...tests.map(({ name }) => name)],
  },
};

/** The runner's command with the project's own options, changed to run only these tests. It may not work, so try it. */
export function narrowCommand(session: Session, runner: RunnerName, tests: Test[], all: Test[]): string | undefined {
  const { invocation, worktree } = session;
  const { program, filter, choose } = GRAMMARS[runner];
  const found = splitCommands(invocation.text).find(
    ({ text, words }) => program.test(text) && !/^(?:npm|yarn|pnpm) (?:run|test)/.test(words.join(' ')),
  );
  if (!found) return undefined;
  const fromCwd = (file: string) => relativePath(worktree.cwd, path.resolve(worktree.root, file));
  const known = [...new Set(all.flatMap(({ file }) => (file ? fromCwd(file) : [])))];
  const choosesTests = (word: string) => {
    if (runner === 'go' || runner === 'cargo' || word.startsWith('-') || word.includes('=')) return false;
    const start = path.posix.normalize(word.replace(/(?:::|[*{]).*/, '')).replace(/\/$/, '');
    const isPath =
      word.includes('*') || known.some((file) => start === '.' || file === start || file.startsWith(`${start}/`));
    return isPath || (runner === 'unittest' && (word === 'discover' || all.some(({ name }) => name.startsWith(word))));
  };
  const words = found.words
    .slice(0, found.words.includes('--') ? found.words.indexOf('--') : undefined)
    .filter((word, at, line) => {
      const isValue = filter.test(line[at - 1] ?? '') && !line[at - 1]?.includes('=');
      return at === 0 || !(isValue || filter.test(word) || choosesTests(word));
    });
  // A package script has node_modules/.bin on its PATH.
  const first = words.findIndex((word) => !/^\w+=/.test(word));
  const isInstalled = [worktree.cwd, worktree.root, worktree.path].some((folder) =>
    statIfPresent(path.join(folder, 'node_modules', '.bin', words[first] ?? '')),
  );
  if (isInstalled) words.splice(first, 0, 'npx');
  const files = [...new Set(tests.flatMap(({ file }) => (file ? fromCwd(file) : [])))];
  const shell = shellOf(found.text, worktree.repository.context.env).name;
  return [...words, ...choose(tests, files)].map((word) => quoteWord(word, shell)).join(' ');
}

function anyOf(tests: Test[], spell = (name: string) => name.replaceAll(' > ', ' ')): string {
  const names = new Set(tests.map(({ name }) => spell(name).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')));
  return `^(${[...names].join('|')})$`;
}

function quoteWord(word: string, shell: ShellName): string {
  const [, name = '', value = ''] = /^([\w-]+=)?(.*)$/s.exec(word) ?? [];
  if (/^[\w@%+:,./=-]+$/.test(value)) return word;
  return name + quoteIn(shell, value);
}
