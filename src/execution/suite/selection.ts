import path from 'node:path';
import { quoteForShell } from '../../system/context.js';
import { roleOf } from '../../system/file-roles.js';
import { splitCommands } from '../../system/shell.js';

/** In a command, this stands for a list of test files. */
export const TESTS_PLACEHOLDER = '{tests}';

/** A command that runs any chosen test files. */
export interface Selector {
  /** Holds `TESTS_PLACEHOLDER`. */
  template: string;
  /** Matches the names of the files that its runner can take. */
  takes: RegExp;
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const PYTHON_TEST = /(?:^|\/)(?:test[^/]*|[^/]*_test)\.py$/;
/** The runners that take test files as arguments, each by the word that starts it. */
const RUNNERS: [word: RegExp, takes: RegExp][] = [
  [/(?:^|\/)_?(?:jest|vitest|mocha|ava|tap|tape|borp|jasmine)(?:\.[cm]?js)?$|^--test$/, SCRIPT],
  [/(?:^|\/)(?:pytest|py\.test|unittest)$/, PYTHON_TEST],
  [/(?:^|\/)rspec$/, /_spec\.rb$/],
  [/(?:^|\/)go$/, /_test\.go$/],
];
/** Options that choose tests by name or say where to look for them. Each takes a value. */
const FILTER = /^(?:-[tkg]|-run|--(?:grep|fgrep|test-name-pattern|testNamePattern|match|start-directory))(?:=|$)/;
/** A coverage threshold fails on a part of the tests, and a watcher never ends. */
const UNFIT = /^--(?:cov|check-coverage|watch|experimental-test-coverage)|^(?:discover|watch)$/;
/** Options whose value is a file to load, which may lie among the tests. */
const LOADS_FILE = /^(?:-[rcp]|--(?:require|import|loader|config|file|ignore|exclude|deselect|rootdir|root|dir))$/;

/** Turns a line that starts a test runner into one that runs any test files with the same runner and options. */
export function findSelector(line: string): Selector | undefined {
  for (const { words } of splitCommands(line)) {
    for (const [runner, takes] of RUNNERS) {
      const at = words.findIndex((word) => runner.test(word));
      // The words have lost their quotes, so a variable or a substitution could not be written back.
      if (at < 0 || words.some((word) => /[$`]/.test(word))) continue;
      if (words[at]?.endsWith('go') && words[at + 1] !== 'test') continue;
      const options = words.slice(at + 1).filter((word, place, rest) => {
        const previous = rest[place - 1] ?? '';
        if (FILTER.test(word) || UNFIT.test(word) || (FILTER.test(previous) && !previous.includes('='))) return false;
        if (words[at] === 'unittest') return word.startsWith('-') && !/^-[sp]$/.test(word);
        return LOADS_FILE.test(previous) || (word === 'test' && place === 0 && takes !== SCRIPT) || !namesTests(word);
      });
      const kept = [...words.slice(0, at + 1), ...options].map(quoteIfNeeded);
      return { template: [...kept, TESTS_PLACEHOLDER].join(' '), takes };
    }
  }
  return undefined;
}

/** Puts files, given from the folder in which the command runs, in place of `{tests}`. Go takes their packages. */
export function withTests(template: string, files: string[]): string {
  const names = files.map((file) => (file.endsWith('.go') ? `./${path.posix.dirname(file)}` : file));
  const words = [...new Set(names)].map((name) => quoteIfNeeded(name.startsWith('-') ? `./${name}` : name));
  return template.replaceAll(TESTS_PLACEHOLDER, () => words.join(' ')).trim();
}

export function quoteIfNeeded(word: string): string {
  const [, assignment = '', value = word] = /^(\w+=)(.*)$/s.exec(word) ?? [];
  return assignment + (/^[\w@%+=:,./-]+$/.test(value) ? value : quoteForShell(value));
}

function namesTests(word: string): boolean {
  if (word.startsWith('-')) return false;
  const file = word.replace(/::.*|\/$/g, '');
  return (
    /\*|^\.(?:\/|$)/.test(word) || roleOf(file) === 'test' || /(?:^|\/)(?:tests?|__tests__)(?:\/|$)|^spec\//.test(word)
  );
}
