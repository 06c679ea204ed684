// The marks that a feature, or another deliberate change of behaviour, leaves in a diff.
import { changedLines, type FilePatch } from '../../git/patch.js';
import { isCode, isPaperwork, isTestFile } from '../../system/file-roles.js';
import { codeLines, isProduct, type Sign, TYPE_DECLARATIONS } from './shape.js';

const MANUAL = /(?:^|\/)readme\b|^docs?\//i;
const CHANGELOG = /change|history|news|release|versions?\b/i;
const DECLARATION =
  /\b(?:function\*?|def|fn|func(?: \([^)]*\))?|class|struct|interface) (?:self\.)?([\w$]+)|^(?:export (?:const|let)|pub const) ([\w$]+)|\b(?:exports|prototype)\.([\w$]+) =|^\s*(?:public|default) [\w<>[\], ]+ (\w+)\(/;
/** A declaration that code outside the project can use. Each language marks that in its own way. */
const PUBLIC =
  /^ {0,4}(?:(?:async )?def|class) [a-zA-Z]|^(?:func(?: \([^)]*\))?|type|var) [A-Z]|^\s*(?:pub|export) \w|^impl.* for |\b(?:exports|prototype)\.[a-zA-Z]\w* =|^\s*(?:public|default) [\w<>[\], ]+ \w+\(/;
const WARNING = /\b(?:warn(?:ing)?|emitWarning|createWarning|deprecate)[( ]|@[Dd]eprecated|versionadded|@since/;

/** Marks that hardly any fix has: it is documented or declared, or its tests could not even run before. */
export function isPlainFeature(patches: FilePatch[]): boolean {
  return isDeclared(patches) || addsTestedName(patches) || addsOption(patches);
}

/** Marks that some fixes have too: a public name or a warning comes or goes. */
export function changesInterface(patches: FilePatch[]): boolean {
  const count = (sign: Sign) =>
    codeLines(sourceOf(patches), sign).filter((line) => PUBLIC.test(line) || WARNING.test(line)).length;
  return count('+') !== count('-');
}

/** Whether the tests use a function, class or constant that this change declares, so that they could not run before. */
function addsTestedName(patches: FilePatch[]): boolean {
  const used = new Set(codeLines(testsOf(patches), '+').flatMap((line) => line.match(/[\w$]+/g) ?? []));
  const declared = (sign: Sign) =>
    codeLines(sourceOf(patches), sign).flatMap((line) => DECLARATION.exec(line)?.slice(1).find(Boolean) ?? []);
  const old = new Set(declared('-'));
  return declared('+').some((name) => used.has(name) && !old.has(name) && !name.startsWith('_'));
}

/** What the commit adds to the project's list of changes. */
export function changelogEntry(patches: FilePatch[]): string {
  const logs = patches.filter(({ file }) => isPaperwork(file) && CHANGELOG.test(file));
  return logs.flatMap(({ hunks }) => changedLines(hunks, '+')).join('\n');
}

const sourceOf = (patches: FilePatch[]) => patches.filter(({ file }) => isProduct(file) && isCode(file));
const testsOf = (patches: FilePatch[]) => patches.filter(({ file }) => isTestFile(file));

function isDeclared(patches: FilePatch[]): boolean {
  return patches.some(({ file }) => TYPE_DECLARATIONS.test(file) || (MANUAL.test(file) && !CHANGELOG.test(file)));
}

/** Whether a function gains a parameter with a default value. */
function addsOption(patches: FilePatch[]): boolean {
  const [added, removed] = [codeLines(sourceOf(patches), '+'), codeLines(sourceOf(patches), '-')];
  const options = (lines: string[]) =>
    lines.flatMap((line) => /\b(?:def|function) [a-z].*?\((.*)/.exec(line)?.[1]?.match(/\w+ ?=/g) ?? []).length;
  return removed.some((line) => DECLARATION.test(line)) && options(added) > options(removed);
}
