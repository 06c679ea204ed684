import path from 'node:path';
import type { ValueRecord, WatchedLine } from '../execution/reporters/inspection.js';
import { listFiles, readInSnapshot } from '../git/files.js';
import { fromRoot, type Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { UsageError } from '../system/errors.js';
import { realPath, relativePath, toSlashes } from '../system/paths.js';
import { firstNames, plural } from '../system/text.js';
import type { Script, Scripts } from './scripts.js';
import { signatureOf } from './signature.js';
import type { Unit } from './spectrum.js';
import type { Logpoint, LogpointValues } from './types.js';

const OBSERVED_FILE = /\.(?:[cm]?[jt]sx?|py|vue|svelte)$|(?:^|\/)[^./]+$/;
/** What Vitest, esbuild, Babel and TypeScript call an imported module. */
const IMPORTED_MODULE = '__vi(?:te_ssr)?_import_\\d+__|import_\\w+|_\\w+|\\w+_\\d+';

/** Reads `FILE:LINE` or `FILE:LINE=EXPRESSION`. */
export function parseLogpoint(text: string): Logpoint {
  const [, file, line, expression] = /^(.+?):(\d+)(?::\d+)?\s*(?:=(.*\S.*))?$/s.exec(text.trim()) ?? [];
  if (!file)
    throw new UsageError(
      `"${text}" is no logpoint.`,
      "Write FILE:LINE or FILE:LINE=EXPRESSION, as in --at 'src/cart.js:12=total'.",
    );
  return { file, line: Number(line), ...(expression && { expression: expression.trim() }) };
}

/** Checks a logpoint against the snapshot, and gives it with its path from the project's root. */
export async function checkLogpoint(repository: Repository, snapshot: Snapshot, logpoint: Logpoint): Promise<Logpoint> {
  const { top, root, context } = repository;
  const { line } = logpoint;
  const name = toSlashes(logpoint.file);
  const files = await listFiles(repository, snapshot);
  const exact = [context.cwd, root].map((from) => relativePath(top, realPath(path.resolve(from, name))));
  const alike = [...files.keys()].filter((file) => `/${file}`.endsWith(`/${path.posix.basename(name)}`));
  const endings = alike.filter((file) => file.endsWith(`/${name}`));
  const found = exact.find((file) => files.has(file)) ?? (endings.length === 1 ? endings[0] : undefined);
  if (!found) {
    const others = firstNames(
      alike.map((file) => fromRoot(repository, file)),
      5,
    );
    const remedy = others
      ? `Did you mean ${others}?`
      : 'Name a source file, not a dependency or a file that git ignores.';
    throw new UsageError(`The project has no file ${logpoint.file}.`, remedy);
  }
  const file = fromRoot(repository, found);
  if (!OBSERVED_FILE.test(file))
    throw new UsageError(
      `A logpoint cannot be set in ${file}.`,
      'Logpoints work in JavaScript, TypeScript and Python. Elsewhere, add a line that prints the value.',
    );
  const lines = ((await readInSnapshot(repository, snapshot, found)) ?? '').trimEnd().split('\n');
  if (!Number.isInteger(line) || line < 1 || line > lines.length)
    throw new UsageError(`${file} has no line ${line}.`, `It has ${plural(lines.length, 'line')}.`);
  if ((file.endsWith('.py') ? /^\s*(?:#|$)/ : /^\s*(?:\/\/|$)/).test(lines[line - 1] ?? ''))
    throw new UsageError(`${file}:${line} is blank or a comment.`, 'Choose a line with a statement.');
  return { ...logpoint, file };
}

/** A logpoint in one script. A file may have been compiled into several, or into none. */
export type Binding = WatchedLine & { logpoint: Logpoint };

export function bindLogpoints(scripts: Scripts, logpoints: Logpoint[], units: Unit[]): Binding[] {
  return logpoints.flatMap((logpoint) => {
    const { file, line, expression } = logpoint;
    return scripts.from(file).flatMap((script): Binding[] => {
      const own = script.tokens.filter((token) => token.file === file);
      // On the line that starts a function, its calls are of more use than its definition.
      const starting = units.find(
        (unit) => unit.file === file && unit.startLine === line && unit.ran?.script === script.key,
      );
      const offset =
        (starting && signatureOf(script, starting).entry) ?? own.find((token) => token.line === line)?.offset;
      if (offset === undefined) return [];
      const expressions = expression ? [...new Set([expression, withImports(expression, script)])] : [];
      return [{ logpoint, position: script.positionAt(offset), expressions }];
    });
  });
}

/** What each logpoint saw, or why it saw nothing. */
export function readLogpoints(scripts: Scripts, logpoints: Logpoint[], bindings: Binding[], records: ValueRecord[]) {
  return logpoints.map((logpoint): LogpointValues => {
    const { file, line, expression = null } = logpoint;
    const own = records.filter(
      (record) => 'watched' in record && record.record !== 'call' && bindings[record.watched]?.logpoint === logpoint,
    );
    const hits = own.flatMap((record) =>
      record.record === 'hit' ? { value: record.value, error: record.error, locals: record.locals } : [],
    );
    const seen = {
      ...scripts.sourceLine(file, line),
      expression,
      hits,
      has_more: own.some(({ record }) => record === 'more'),
    };
    const used = own.flatMap((record) => (record.record === 'bound' && scripts.lineAt(record.position)) || [])[0];
    const moved =
      used && used.line !== line ? `No statement starts on this line, so line ${used.line} was used.` : undefined;
    if (hits.length > 0) return { ...seen, status: 'reached', note: moved };
    if (bindings.some((binding) => binding.logpoint === logpoint))
      return { ...seen, status: 'not_reached', note: `The test never got to this line. ${moved ?? ''}`.trim() };
    const isLoaded = scripts.from(file).length > 0;
    const note = isLoaded
      ? 'No code was compiled from this line.'
      : 'The command never loaded this file, or only in a child process of a test.';
    return { ...seen, status: 'not_bound', note };
  });
}

/** A transform turns an imported `name` into `module.name`. */
function withImports(expression: string, { code = '' }: Script): string {
  return expression.replace(/(["'`]).*?\1|(?<![\w$.])[A-Za-z_]\w*/g, (word, quote) =>
    quote ? word : (new RegExp(`(?<![\\w$.])(?:${IMPORTED_MODULE})\\.${word}\\b`).exec(code)?.[0] ?? word),
  );
}
