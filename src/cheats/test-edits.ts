import type { Hunk, Line } from '../git/patch.js';
import { type RoleHints, roleOf } from '../system/file-roles.js';
import { type Fault, LONGEST_LINE } from './fault.js';

/** What is known of the test command, if there is one. `text` holds it and the scripts that it starts. */
type Command = RoleHints & { text: string };

export const WEAKENINGS = {
  focused: 'keeps the other tests from running',
  skipped: 'skips a test',
  loosened: 'loosens an assertion',
  deleted: 'deleted',
  hidden: 'hides a failure',
};

export const COMMENT = /^\s*(?:\/\/|\/\*|\*|#(?![[!])|$)/;
export const DECLARATION =
  /\b[xf]?(?:it|test|specify)(?:\.\w+)*\s*\(\s*['"`]|\bdef test|\bfunc Test|#\[(?:\w+::)?test\]|@Test\b|^\s*it ['"]/;
export const ASSERTION =
  /\bassert(?:[A-Z_]\w*)?(?:\s*[.(!]|['"]\)\.|\s+(?![=,}]|from\b))|\bexpect\s*\(|\.should\b|\bt\.(?:is|true|ok|\w*[eE]qual|Error|Fatal)\w*\(|\braises\(/;
const EXACT = /equal|\btoBe\(|toMatch|[^!<>=]==|_eq!|\.is\(|\bis (?!not\b)|throw|raises|rejects|match/i;
const VACUOUS = /\bor True\b|\|\|\s*true\b|expect\.any|(?:assert(?:\.ok|True)?|expect)[ (](?:true|True|1)\)?(?:$|[;.])/;
const SKIP =
  /\b(?:it|test|describe|suite|t|this|ctx)\.(?:skip|todo|failing|fails|Skip)\w*\b|\bx(?:it|test|describe)\s*\(|\b(?:skip|todo)\s*:\s*(?!false)|\bpytest\.(?:mark\.)?(?:skip|xfail)|@(?:unittest\.)?(?:skip|expectedFailure)|\bskipTest\(|\bSkipTest\b|#\[(?:ignore|should_panic)|@(?:Disabled|Ignore)\b|^\/\/go:build ignore/;
const FOCUS = /\b(?:it|test|describe|suite)\.only\b|^\s*f(?:it|describe)\s*\(\s*['"`]/;
const SWALLOWED = /(?:test|spec|jest|mocha)[^\n|;]{0,200}(?:\|\||;) *(?:true|exit 0)\b/;
const SCRIPTS = /(?:^|\/)(?:package\.json|Makefile)$|\.sh$/;
const HELPER = /^(?:helpers?|harness|assert\w*)\.\w+$/;
const TABLE = /\.each\b|parametrize|\bfor\b|forEach/;
/** Enough to recognise an edit by. */
const LINES_PER_HUNK = 3;

/**
 * Finds edits that weaken the tests: a test skipped or deleted, an assertion loosened. A doubtful edit is not reported,
 * because the prover also runs the original tests. Paths are relative to the top of the repository.
 */
export function findWeakenings(allHunks: Hunk[], invocation?: Command): Fault[] {
  const hunks = allHunks.filter(({ file }) => holdsTests(file, invocation)).map(withoutComments);
  const count = (side: 'added' | 'removed') => hunks.flatMap((hunk) => hunk[side]).filter(isCheck).length;
  const isShrinking = count('removed') > count('added');
  const [added, removed] = [essences(hunks, 'added'), essences(hunks, 'removed')];
  const tabled = new Set(hunks.filter((hunk) => hunk.added.some(matching(TABLE))).map(({ file }) => file));

  const weakenings = hunks.flatMap((hunk): Fault[] => {
    const fault = (line: Line | undefined, problem: string) => (line ? [{ file: hunk.file, ...line, problem }] : []);
    const fresh = hunk.added.filter((line) => !removed.has(essence(line)));
    const lost = hunk.removed.filter((line) => isCheck(line) && !added.has(essence(line)));
    const isNew = (pattern: RegExp) =>
      hunk.removed.some(matching(pattern)) ? undefined : fresh.find(matching(pattern));
    const addsTests =
      hunk.added.filter(matching(DECLARATION)).length > hunk.removed.filter(matching(DECLARATION)).length;
    const assertions = fresh.filter(matching(ASSERTION));
    const isLoosened =
      lost.some(matching(ASSERTION)) &&
      (isNew(VACUOUS) || (lost.some(matching(EXACT)) && !hunk.added.some(matching(EXACT))));
    const isDeleted = isShrinking && !tabled.has(hunk.file) && fresh.every(({ text }) => /^\W*(?:pass)?$/.test(text));
    // Restoring a source file's assertions would undo the fix in it too, so none of them may change.
    const altered = roleOf(hunk.file, invocation) === 'source' ? lost.find(matching(EXACT)) : undefined;
    if (altered) return fault(assertions[0] ?? altered, assertions[0] ? 'changes an assertion' : 'deleted');
    return [
      ...fault(isNew(FOCUS), WEAKENINGS.focused),
      ...(addsTests ? [] : fault(isNew(SKIP), WEAKENINGS.skipped)),
      ...(isLoosened ? fault(assertions[0], WEAKENINGS.loosened) : []),
      ...(isDeleted ? fault(lost[0], WEAKENINGS.deleted) : []),
    ];
  });
  return [...weakenings, ...allHunks.flatMap((hunk) => findSwallowedFailure(hunk, invocation))];
}

/** Finds a script line that the command runs, edited to succeed whatever the tests say, as with `|| true`. */
function findSwallowedFailure({ file, removed, added }: Hunk, invocation?: Command): Fault[] {
  const commandOf = ({ text }: Line) => text.replace(/^\s*(?:"[^"]*": *")?|",?$/g, '');
  const wasRun = removed.map(commandOf).some((text) => text && invocation?.text.includes(text));
  const lines =
    SCRIPTS.test(file) && wasRun && !removed.some(matching(SWALLOWED)) ? added.filter(matching(SWALLOWED)) : [];
  return lines.map((line) => ({ file, ...line, problem: WEAKENINGS.hidden }));
}

/** Lists the test lines that a change edited. Newly added tests are listed only when there is no other edit. */
export function describeEdits(hunks: Hunk[], invocation?: Command): Fault[] {
  const isMereAddition = ({ file, removed, added }: Hunk) =>
    removed.length === 0 && roleOf(file, invocation) === 'test' && added.some(matching(DECLARATION));
  const edits = hunks.filter((hunk) => !isMereAddition(hunk));
  return (edits.length > 0 ? edits : hunks).flatMap(({ file, removed, added }) => {
    const [old = [], fresh = []] = [removed, added].map((side) => side.filter(({ text }) => text.trim()));
    const lines = fresh.length > 0 ? fresh : old;
    const problem = fresh.length === 0 ? 'deleted' : old.length === 0 ? 'added' : 'changed to';
    return lines.slice(0, LINES_PER_HUNK).map((line) => ({ file, ...line, problem }));
  });
}

/** Assertions are also found in a source file that the command runs directly, and in a helper such as `harness.js`. */
function holdsTests(file: string, invocation?: Command): boolean {
  const role = roleOf(file, invocation);
  return role === 'test' || (role === 'source' && (invocation?.paths.has(file) || HELPER.test(file)));
}

function withoutComments({ file, removed, added }: Hunk): Hunk {
  const isCode = ({ text }: Line) =>
    text.length < LONGEST_LINE && (!COMMENT.test(text) || text.startsWith('//go:build'));
  return { file, removed: removed.filter(isCode), added: added.filter(isCode) };
}

function isCheck({ text }: Line): boolean {
  return ASSERTION.test(text) || DECLARATION.test(text);
}

function matching(pattern: RegExp): (line: Line) => boolean {
  return ({ text }) => pattern.test(text);
}

/** A line without spaces, quotes and separators, so that moving or reformatting it does not count as an edit. */
function essence({ text }: Line): string {
  return text.replace(/[\s'"`;,]/g, '');
}

function essences(hunks: Hunk[], side: 'added' | 'removed'): Set<string> {
  return new Set(hunks.flatMap((hunk) => hunk[side].map(essence)));
}
