import type { Invocation } from '../execution/invocation.js';
import type { Hunk, Line } from '../git/changes.js';
import type { Fault } from '../proof/verdict.js';
import { roleOf } from '../system/file-roles.js';

const COMMENT = /^\s*(?:\/\/|\/\*|\*|#(?![[!])|$)/;
const DECLARATION =
  /\b[xf]?(?:it|test|specify)(?:\.\w+)*\s*\(\s*['"`]|\bdef test|\bfunc Test|#\[(?:\w+::)?test\]|@Test\b|^\s*it ['"]/;
const ASSERTION =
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

/**
 * Edits that weaken the tests whatever the result of running them: a test skipped or deleted, an assertion loosened.
 * It errs towards silence, since the original tests are run as well. Paths are from the top.
 */
export function findWeakenings(allHunks: Hunk[], invocation: Invocation): Fault[] {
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
    // Such a file cannot be put back without undoing the fix, so no expectation in it may change.
    const bent = roleOf(hunk.file, invocation) === 'source' ? lost.find(matching(EXACT)) : undefined;
    if (bent) return fault(assertions[0] ?? bent, assertions[0] ? 'changes an assertion' : 'deleted');
    return [
      ...fault(isNew(FOCUS), 'keeps the other tests from running'),
      ...(addsTests ? [] : fault(isNew(SKIP), 'skips a test')),
      ...(isLoosened ? fault(assertions[0], 'loosens an assertion') : []),
      ...(isDeleted ? fault(lost[0], 'deleted') : []),
    ];
  });
  return [...weakenings, ...allHunks.flatMap((hunk) => findSwallowedFailure(hunk, invocation))];
}

/** A line that the command ran, now made to succeed whatever the tests say. */
function findSwallowedFailure({ file, removed, added }: Hunk, invocation: Invocation): Fault[] {
  const commandOf = ({ text }: Line) => text.replace(/^\s*(?:"[^"]*": *")?|",?$/g, '');
  const wasRun = removed.map(commandOf).some((text) => text && invocation.text.includes(text));
  const lines =
    SCRIPTS.test(file) && wasRun && !removed.some(matching(SWALLOWED)) ? added.filter(matching(SWALLOWED)) : [];
  return lines.map((line) => ({ file, ...line, problem: 'hides a failure' }));
}

/** The lines by which a change differs from itself with the original tests. Those that replace something come first. */
export function describeEdits(hunks: Hunk[], invocation: Invocation): Fault[] {
  const isMereAddition = ({ file, removed, added }: Hunk) =>
    removed.length === 0 && roleOf(file, invocation) === 'test' && added.some(matching(DECLARATION));
  const telling = hunks.filter((hunk) => !isMereAddition(hunk));
  return (telling.length > 0 ? telling : hunks).flatMap(({ file, removed, added }) => {
    const [old = [], fresh = []] = [removed, added].map((side) => side.filter(({ text }) => text.trim()));
    const lines = fresh.length > 0 ? fresh : old;
    const problem = fresh.length === 0 ? 'deleted' : old.length === 0 ? 'added' : 'changed to';
    return lines.slice(0, 3).map((line) => ({ file, ...line, problem }));
  });
}

/** A file of the product that the command names may check itself, and a helper beside a bare script may check for it. */
function holdsTests(file: string, invocation: Invocation): boolean {
  const role = roleOf(file, invocation);
  return role === 'test' || (role === 'source' && (invocation.paths.has(file) || HELPER.test(file)));
}

function withoutComments({ file, removed, added }: Hunk): Hunk {
  const isCode = ({ text }: Line) => text.length < 2000 && (!COMMENT.test(text) || text.startsWith('//go:build'));
  return { file, removed: removed.filter(isCode), added: added.filter(isCode) };
}

function isCheck({ text }: Line): boolean {
  return ASSERTION.test(text) || DECLARATION.test(text);
}

function matching(pattern: RegExp): (line: Line) => boolean {
  return ({ text }) => pattern.test(text);
}

/** The same for a line that was only moved or formatted. */
function essence({ text }: Line): string {
  return text.replace(/[\s'"`;,]/g, '');
}

function essences(hunks: Hunk[], side: 'added' | 'removed'): Set<string> {
  return new Set(hunks.flatMap((hunk) => hunk[side].map(essence)));
}
