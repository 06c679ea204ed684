// What a commit's diff says about it, whatever its message claims.
import { changedLines, type FilePatch, type PatchHunk } from '../../git/patch.js';
import { isCode, isManifest, isPaperwork, isTestFile } from '../../system/file-roles.js';
import { declaresTest } from './test-names.js';

export type Sign = '+' | '-';

/** In lines of source. Larger changes with tests are mostly features and rewrites. */
const LARGEST_FIX = 80;

/** The patches that change what the product does: not tests, prose, tooling, types, layout or names. */
export function behaviourChanges(patches: FilePatch[]): FilePatch[] {
  const source = patches.filter(({ file }) => isProduct(file));
  return isRenaming(source) ? [] : source.filter(changesBehaviour);
}

/** Whether a file may be part of the product. */
export function isProduct(file: string): boolean {
  return !isTestFile(file) && !isPaperwork(file) && !TOOLING.test(file) && !TYPE_DECLARATIONS.test(file);
}

/** Manifests and the settings of build tools. Most fixes to them concern only the project's own scripts. */
export function isBuildFile(file: string): boolean {
  return (
    isManifest(file) || /(?:^|\/)(?:Makefile|gradlew|tsconfig[\w.]*|(?:rollup|webpack|babel|vite)\.[\w.-]+)$/.test(file)
  );
}

/** Whether these changes of behaviour are few, and all in source files that existed. Imports alone do not count. */
export function isSmallEdit(changes: FilePatch[]): boolean {
  const source = changes.filter(({ file }) => isCode(file));
  const lines = [...codeLines(source, '+'), ...codeLines(source, '-')];
  return (
    source.every(({ change, hunks }) => change === 'modify' && hunks.length > 0) &&
    lines.length <= LARGEST_FIX &&
    lines.some((line) => !/^import /.test(line))
  );
}

/** Whether the change adds a test, or a case to one. */
export function addsTest(patches: FilePatch[]): boolean {
  const tests = patches.filter(({ file }) => isTestFile(file));
  // Tokens are counted, since a formatter adds lines too.
  const sizeOf = (sign: Sign) => tokensOf(codeLines(tests, sign).join(' ')).length;
  const countOf = (sign: Sign) => codeLines(tests, sign).filter(declaresTest).length;
  return (
    countOf('+') > countOf('-') ||
    sizeOf('+') > 2 * sizeOf('-') ||
    tests.some(({ change }) => change === 'add') ||
    codeLines(patches, '+').some((line) => /^\s*#\[(?:\w+::)?test\]/.test(line))
  );
}

const TOOLING =
  /^\.github\/|(?:^|\/)\.(?:git\w+|npmignore|editorconfig|eslint|prettier|golangci|rubocop|pre-commit|travis)|^(?:bench(?:marks?)?|examples?)\//;
export const TYPE_DECLARATIONS = /\.(?:d\.[cm]?ts|pyi|rbs)$/;
const COMMENT = /^\s*(?:\/\/|\/\*|\* |\*\/|\*$|# |#$|$)/;

const tokensOf = (code: string): string[] => code.match(/[\w$]+|\S/g) ?? [];

/** The added or removed lines, without comments. */
export function codeLines(patches: FilePatch[], sign: Sign): string[] {
  return patches.flatMap(({ hunks }) => changedLines(hunks, sign)).filter((line) => !COMMENT.test(line));
}

/** The code of the hunks before (`-`) or after (`+`) the change, with their context. */
function sideOf(hunks: PatchHunk[], sign: Sign): string[] {
  return hunks
    .flatMap(({ lines }) => lines.filter((line) => line[0] === ' ' || line[0] === sign).map((line) => line.slice(1)))
    .filter((line) => !COMMENT.test(line));
}

function changesBehaviour({ file, hunks }: FilePatch): boolean {
  if (hunks.length === 0) return true;
  // Where indentation is syntax, a change to it can be the whole fix.
  const spacing = /\.(?:py|ya?ml)$|Makefile$/.test(file) ? /(?<=\S)\s+/g : /\s+/g;
  const version = isManifest(file) ? /[~^=<>v]{0,2}\d[\w.+-]*/g : /^$/g;
  const [before, after] = (['-', '+'] as const).map((sign) =>
    unwrapped(sideOf(hunks, sign))
      .map((line) => line.replace(spacing, '').replace(version, ''))
      .join(''),
  );
  return before !== after;
}

/** Joins the lines of a call or a list that a formatter has spread out, without the comma that it put at the end. */
function unwrapped(lines: string[]): string[] {
  return lines
    .join('\n')
    .replace(/,?\n\s*(?=[)\]}])|(?<=[([{,])\n\s*/g, '')
    .split('\n');
}

/** Whether all that changes is names, each one everywhere and where it is declared too. Using another variable is no renaming. */
function isRenaming(source: FilePatch[]): boolean {
  const hunks = source.flatMap((patch) => patch.hunks);
  const [before = '', after = ''] = (['-', '+'] as const).map((sign) => sideOf(hunks, sign).join('\n'));
  const [old, next] = [tokensOf(before), tokensOf(after)];
  if (old.length !== next.length) return false;
  const renamed = new Map(old.flatMap((token, at) => (token === next[at] ? [] : [[token, next[at]] as const])));
  const declarations = before.match(/\b(?:const|let|var|class)\s+[\w$]+|\b(?:function|def|fn|func)\b[^=\n]*/g) ?? [];
  const declared = new Set(declarations.join(' ').match(/[A-Za-z_$][\w$]*/g));
  const taken = new Set(old);
  return (
    renamed.size > 0 &&
    [...renamed].every(([name, newName = '']) => declared.has(name) && !taken.has(newName)) &&
    old.every((token, at) => (renamed.get(token) ?? token) === next[at])
  );
}
