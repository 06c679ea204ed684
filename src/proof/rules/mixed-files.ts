import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, type JSONPath, modify, parse } from 'jsonc-parser';
import { type Invocation, reaches } from '../../execution/invocation.js';
import {
  blockSections,
  doctestSections,
  graftSections,
  iniSections,
  lineSections,
  makeSections,
  type Section,
} from '../../system/sections.js';
import { valueAt } from '../../system/values.js';

/** Returns `into` with its test parts replaced by those of `from`, or undefined if they are equal. A missing file is ''. */
type Graft = (into: string, from: string) => string | undefined;

const TEST_NAME = /(?:^|[^a-z])(?:pre|post|py|unit)?(?:tests?|check|specs?|e2e)(?:$|[^a-z])/i;
const RUNNER_KEYS = ['jest', 'mocha', 'ava', 'vitest', 'tap', 'nyc', 'c8', 'jasmine'];
const STRICTNESS = /^(?:strict|noImplicit|noUnchecked|noUnused|noCheck|checkJs|exactOptional)/;

/** How to exchange the test parts of a file that also holds other things, such as package.json. */
export function graftFor(file: string, invocation: Invocation): Graft | undefined {
  const name = path.posix.basename(file);
  const isRun = (script: string) => TEST_NAME.test(script) || reaches(invocation, script);
  const bySection =
    (read: (text: string) => Section[], isChosen: (name: string) => boolean): Graft =>
    (into, from) =>
      graftSections(read(into), read(from), isChosen);
  const byBlock = (start: RegExp) =>
    bySection(
      (text) => blockSections(text, start),
      (block) => block === 'test',
    );

  if (name === 'package.json') {
    return byJsonKey((keysOf) => [
      ...RUNNER_KEYS.map((key) => [key]),
      ...keysOf('scripts').flatMap((script) => (isRun(script) ? [['scripts', script]] : [])),
    ]);
  }
  if (/^[jt]sconfig.*\.json$/.test(name) && /\btsc\b/.test(invocation.text)) {
    return byJsonKey((keysOf) => [
      ['exclude'],
      ...keysOf('compilerOptions').flatMap((key) => (STRICTNESS.test(key) ? [['compilerOptions', key]] : [])),
    ]);
  }
  if (/^(?:pyproject\.toml|setup\.cfg|Cargo\.toml|bunfig\.toml)$/.test(name)) {
    const checkers = ['mypy', 'ruff', 'flake8', 'pyright', 'pylint'].filter((tool) => invocation.words.has(tool));
    const tables = new RegExp(`^(?:tool[.:])?(?:${['pytest', 'tox', 'coverage', 'test', ...checkers].join('|')})\\b`);
    return bySection(iniSections, (table) => tables.test(table));
  }
  if (/^(?:GNUm|[Mm])akefile$|\.mk$|^\.?[Jj]ustfile$/.test(name))
    return bySection(
      makeSections,
      (rule) => isRun(rule) || /^\.(?:IGNORE|ONESHELL|SHELLFLAGS)$|^(?:SHELL|MAKEFLAGS)$/.test(rule),
    );
  if (name === '.npmrc')
    return bySection(lineSections, (key) => /^(?:script-shell|node-options|if-present)$/.test(key));
  if (/\.(?:py|md|rst|txt)$/.test(name) && invocation.text.includes('doctest'))
    return bySection(doctestSections, (example) => example !== '');
  if (name.endsWith('.rs')) return byBlock(/^\s*#\[(?:cfg\(test\)|(?:\w+::)?test)\]/);
  if (/^vite\.config\./.test(name)) {
    // The `test` block may be missing, or share a line with other settings, so the whole file is replaced.
    const essence = (text: string) => blockSections(text, /\btest\s*:/).filter((block) => block.name === 'test');
    return (into, from) => (isDeepStrictEqual(essence(into), essence(from)) ? undefined : from);
  }
  if (/\.[cm]?[jt]sx?$/.test(name) && invocation.words.has('vitest')) return byBlock(/^if \(import\.meta\.vitest\)/);
  return undefined;
}

function byJsonKey(choose: (keysOf: (key: string) => string[]) => JSONPath[]): Graft {
  return (into, from) => {
    const [own, other] = [into, from].map((text): unknown => parse(text.slice(Math.max(0, text.indexOf('{')))));
    const keysOf = (key: string) => [...new Set([own, other].flatMap((json) => Object.keys(at(json, [key]) ?? {})))];
    const differing = choose(keysOf).filter((keys) => !isDeepStrictEqual(at(own, keys), at(other, keys)));
    if (differing.length === 0) return undefined;
    if (typeof own !== 'object' || own === null) return from;
    return differing.reduce((text, keys) => applyEdits(text, modify(text, keys, at(other, keys), {})), into);
  };
}

function at(json: unknown, keys: JSONPath): unknown {
  return keys.map(String).reduce(valueAt, json);
}
