import { readLinesAt } from '../../git/log.js';
import { type FilePatch, toHunks } from '../../git/patch.js';
import type { Memory } from '../../memory/location.js';
import { isCode, isTestFile } from '../../system/file-roles.js';
import { oneLine } from '../../system/text.js';

/** The tests of one commit, each as `file: group > name`. A new file in which no name is recognised is given alone. */
export interface CommitTests {
  tests_added: string[];
  /** Older tests that it added cases to, or corrected. */
  tests_changed: string[];
}

const MOST_TESTS = 20;

/** Reads each changed test file as the commit left it, since a diff does not show which test a line belongs to. */
export async function readTestNames(
  { context, project }: Memory,
  changes: Map<string, FilePatch[]>,
): Promise<Map<string, CommitTests>> {
  const files = [...changes].flatMap(([commit, patches]) =>
    patches.filter(holdsTests).map((patch) => ({ commit, file: patch.file, patch, ...makeTestFinder(patch) })),
  );
  await readLinesAt(context, project, files);
  const names = new Map<string, CommitTests>();
  for (const { commit, file, patch, added, changed } of files) {
    const { tests_added = [], tests_changed = [] } = names.get(commit) ?? {};
    const named = (tests: Set<string>) => [...tests].map((name) => `${file}: ${name}`);
    const isNameless = added.size === 0 && patch.change === 'add';
    names.set(commit, {
      tests_added: [...tests_added, ...(isNameless ? [file] : named(added))].slice(0, MOST_TESTS),
      tests_changed: [...tests_changed, ...named(changed)].slice(0, MOST_TESTS),
    });
  }
  return names;
}

/** Rust keeps unit tests in its source files. */
const holdsTests = ({ file, change }: FilePatch) =>
  change !== 'delete' && isCode(file) && (isTestFile(file) || file.endsWith('.rs'));

/** A subtest is started on its parent's context, whatever that is called. A pattern's `test('text')` takes nothing more. */
const TITLED =
  /^\s*(?:await )?(?:(?:t|RSpec)\.|\w+\.(?=(?:test|Run)\(.*['"`],))?(?:(describe|context|suite)|it|test|specify|Run)(?:\.\w+)*(?:\(.*\))?[( ]\s*(['"`])(.+?)(?<!\\)\2/;
const NAMED = /^\s*(?:(?:async|pub|public|static) )*(?:def|func|fn|void|fun|function) (\w+)/;
const CLASS = /^\s*(?:(?:public|final) )*class (\w+)/;
const MARK = /^\s*(?:#\[(?:\w+::)?test\b|@(?:Parameterized)?Test\b)/;
/** Lines that belong to the test below them. */
const DECORATOR = /^\s*(?:@|#\[)/;

interface Block {
  indent: number;
  name: string;
  isGroup: boolean;
  isNew: boolean;
}

/** Takes a file line by line, and collects the tests that a patch touches. Nesting is told by indentation. */
function makeTestFinder(patch: FilePatch) {
  const addedLines = new Set(toHunks([patch]).flatMap(({ added }) => added.map(({ line }) => line)));
  const [added, changed] = [new Set<string>(), new Set<string>()];
  let blocks: Block[] = [];
  let [number, isMarked] = [0, false];
  /** Set between a decorator and its test. */
  let pending: { isTouched: boolean } | undefined;
  const onLine = (line: string) => {
    const isNew = addedLines.has(++number) || patch.change === 'add';
    if (line.trim() === '') return;
    const indent = line.search(/\S/);
    const block = readBlock(line.slice(0, 400), isMarked);
    if (DECORATOR.test(line) || (pending && !block && !NAMED.test(line))) {
      pending = { isTouched: isNew || pending?.isTouched === true };
      isMarked ||= MARK.test(line);
      return;
    }
    const isTouched = isNew || pending?.isTouched;
    [pending, isMarked] = [undefined, false];
    // A string of several lines may be indented less than its test, so only a declaration or a closer ends a block.
    if (block || NAMED.test(line) || /^\s*(?:\}\)?;?|end)\s*$/.test(line))
      blocks = blocks.filter((open) => open.indent < indent);
    if (block) blocks.push({ ...block, indent, isNew });
    // A runner prints a title with its placeholders filled in, so the block around such a test stands for it.
    const path = blocks.filter(({ name }) => !/\$\{|#\{|%[sdjpio#]/.test(name));
    const innermost = path.at(-1);
    if (!isTouched || !innermost || blocks.at(-1)?.isGroup) return;
    (innermost.isNew ? added : changed).add(
      path
        .slice(-2)
        .map(({ name }) => name)
        .join(' > '),
    );
  };
  return { added, changed, onLine };
}

export const declaresTest = (line: string): boolean => readBlock(line.slice(0, 400), false)?.isGroup === false;

function readBlock(line: string, isMarked: boolean): Pick<Block, 'name' | 'isGroup'> | undefined {
  const [, group, , title] = TITLED.exec(line) ?? [];
  if (title) return { name: oneLine(title.replace(/\\(['"`\\])/g, '$1'), 200), isGroup: group !== undefined };
  const name = NAMED.exec(line)?.[1];
  if (name)
    return isMarked || (/\bfunc /.test(line) ? /^Test/ : /^test/i).test(name) ? { name, isGroup: false } : undefined;
  const className = CLASS.exec(line)?.[1];
  return className && /test/i.test(className) ? { name: className, isGroup: true } : undefined;
}
