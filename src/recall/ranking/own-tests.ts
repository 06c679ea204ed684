// A mined fix has no failure on record, but it has the tests that its commit added. One of them failing points to it.
import { baseName, type Card } from '../index/card.js';
import type { Question } from '../query/question.js';

/** A failing test that belongs to a record's fix. */
export interface OwnTest {
  name: string;
  /** False if the fix only changed the test, or if it may be another test of that name. */
  isCertain: boolean;
}

/** A name of this many words is unlikely to occur in a second file. */
const TELLING_WORDS = 4;

/** The keys under which the index finds a card by its tests. */
export function storedTestKeys({ tests_added = [], tests_changed = [] }: Card): string[] {
  return [...tests_added, ...tests_changed].flatMap((test) => keysOf(readStored(test).parts.slice(-1)));
}

/** Any part of a name may be the stored one, since runners add subtests and parameters to it. */
export function failingTestKeys({ tests }: Pick<Question, 'tests'>): string[] {
  return tests.flatMap((name) => keysOf(partsOf(name)));
}

export function findOwnTest(
  { tests, text }: Pick<Question, 'tests' | 'text'>,
  card: Pick<Card, 'tests_added' | 'tests_changed'>,
): OwnTest | undefined {
  const { tests_added = [], tests_changed = [] } = card;
  const found = [...tests_added, ...tests_changed].flatMap((test, at) => {
    const { file, parts } = readStored(test);
    const own = parts.at(-1) ?? '';
    return tests.flatMap((name) => {
      const failing = partsOf(name);
      if (!failing.includes(own)) return [];
      // Some reporters print a test without its group.
      const isInGroup = failing.length === 1 || parts.every((part) => failing.includes(part));
      const isInFile = own.split(' ').length >= TELLING_WORDS || `${name} ${text}`.includes(baseName(file));
      return { name, isCertain: at < tests_added.length && isInGroup && isInFile };
    });
  });
  return found.find(({ isCertain }) => isCertain) ?? found[0];
}

const keysOf = (parts: string[]) => parts.map((part) => `test ${part}`);

/** A record lists a test as `file: group > name`. */
function readStored(test: string): { file: string; parts: string[] } {
  const [file = '', ...name] = test.split(': ');
  return { file, parts: partsOf(name.join(': ')) };
}

/** The groups and the name of a test in any runner's spelling, each as lower-case words. */
function partsOf(name: string): string[] {
  // unittest prints `test_a (module.Class.test_a)`, JUnit `Class.testA`, and pytest adds `[parameters]`.
  const plain = name.replace(/^(\w+) \(([\w.]+)\).*/, '$2.$1').replace(/(?<=\w)\[.*\]$/, '');
  return plain
    .split(/^[\w.#$]+$/.test(plain) ? /[.#$]/ : / > |::|\//)
    .map((part) =>
      part
        .slice(0, 150)
        .toLowerCase()
        .replace(/[\0-/:-@[-`{-\x7f]+/g, ' ')
        .trim(),
    )
    .filter(Boolean);
}
