import path from 'node:path';
import { decode } from '@jridgewell/sourcemap-codec';
import type { Position, SavedScript } from '../execution/reporters/inspection.js';
import { listFolder, parseJson, readText, statIfPresent } from '../system/files.js';
import { fromFileUrl, isInside, relativePath } from '../system/paths.js';
import type { SourceLine } from './types.js';

/** A place in a script where code starts, and the line of the source that it came from. `file` is from the project's root. */
export interface Token {
  offset: number;
  file: string;
  line: number;
}

/** Code as it ran, with the way back to its source. An offset counts characters in JavaScript, and lines in Python. */
export interface Script {
  key: string;
  /** After any transform. Missing for Python. */
  code?: string;
  /** In the order of their offsets. */
  tokens: Token[];
  positionAt(offset: number): Position;
  offsetAt(position: Position): number;
}

const NO_CODE = /^\s*(?:$|\/\/|\/\*|\*[\s/]|\*$|#(?![\w$]+\s*[=(;]))/;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g;

/** The scripts that the observer saved, and the project's sources, each read when it is first needed. */
export class Scripts {
  private readonly scripts = new Map<string, Script | undefined>();
  private readonly sources = new Map<string, string[]>();

  constructor(
    readonly folder: string,
    private readonly worktree: { path: string; root: string },
  ) {}

  get(key: string): Script | undefined {
    if (!this.scripts.has(key)) this.scripts.set(key, path.isAbsolute(key) ? this.python(key) : this.javascript(key));
    return this.scripts.get(key);
  }

  /** Every script that holds code of the file: the file itself, or what it was compiled or bundled into. */
  from(file: string): Script[] {
    const keys = file.endsWith('.py') ? [path.join(this.worktree.root, file)] : listFolder(this.folder);
    return keys
      .flatMap((key) => this.get(key) ?? [])
      .filter(({ tokens }) => tokens.some((token) => token.file === file));
  }

  /** The source line of the last token at or before a position, or of the last one before it. */
  lineAt(position: Position, { isAfter = false } = {}): SourceLine | undefined {
    const script = this.get(position.script);
    const offset = (script?.offsetAt(position) ?? 0) - Number(isAfter && script?.code !== undefined);
    const token = script?.tokens[Math.max(0, countUpTo(script.tokens, offset) - 1)];
    return token && this.sourceLine(token.file, token.line);
  }

  sourceLine(file: string, line: number): SourceLine {
    return { file, line, source: this.linesOf(file)[line - 1]?.trim() ?? '' };
  }

  linesOf(file: string): string[] {
    const full = path.resolve(this.worktree.root, file);
    const lines =
      this.sources.get(file) ?? (statIfPresent(full)?.isFile() ? readText(full) : '')?.split(/\r\n?|\n/) ?? [];
    this.sources.set(file, lines);
    return lines;
  }

  private python(key: string): Script {
    const file = relativePath(this.worktree.root, key);
    return {
      key,
      tokens: this.linesOf(file).flatMap((text, at) =>
        /^\s*(?:#|$)/.test(text) ? [] : { offset: at + 1, file, line: at + 1 },
      ),
      positionAt: (line) => ({ script: key, line, column: 0 }),
      offsetAt: ({ line }) => line,
    };
  }

  private javascript(key: string): Script | undefined {
    const saved = parseJson(readText(path.join(this.folder, key))) as SavedScript | undefined;
    if (!saved) return undefined;
    const { source: code, startLine, startColumn } = saved;
    const starts = [0, ...[...code.matchAll(LINE_BREAK)].map(({ index, 0: end }) => index + end.length)];
    const lines = starts.map((offset) => ({ offset }));
    const isCode = ({ offset, file, line }: Token) =>
      /[^\s}\]),;]/.test(code.charAt(offset)) && !NO_CODE.test(this.linesOf(file)[line - 1] ?? '');
    return {
      key,
      code,
      tokens: (this.mappedTokens(saved, starts) ?? this.plainTokens(saved, lines)).filter(isCode),
      positionAt(offset) {
        const line = countUpTo(lines, offset) - 1;
        return { script: key, line: line + startLine, column: offset - (starts[line] ?? 0) + (line ? 0 : startColumn) };
      },
      offsetAt: ({ line, column }) => (starts[line - startLine] ?? 0) + column - (line === startLine ? startColumn : 0),
    };
  }

  private mappedTokens({ file, source: code, sourceMapUrl: url }: SavedScript, starts: number[]): Token[] | undefined {
    const isInline = url.startsWith('data:');
    const mapFile = isInline ? file : path.resolve(path.dirname(file), fromFileUrl(url));
    const text = isInline
      ? Buffer.from(url.slice(url.indexOf(',') + 1), 'base64').toString()
      : url && readText(mapFile);
    const map = parseJson(text) as { sources?: string[]; sourceRoot?: string; mappings?: string } | undefined;
    if (!map?.sources || !map.mappings) return undefined;
    const files = map.sources.map((source) => {
      const name = fromFileUrl(source ?? '').replace(/^webpack:\/\/[^/]*\//, '');
      const folders = [path.resolve(path.dirname(mapFile), fromFileUrl(map.sourceRoot ?? '')), this.worktree.root];
      const candidates = [
        ...folders.map((folder) => path.resolve(folder, name)),
        ...(isInline && map.sources?.length === 1 ? [file] : []),
      ];
      const found = candidates.find((one) => isInside(this.worktree.path, one) && statIfPresent(one)?.isFile());
      return found && !found.includes('node_modules') && relativePath(this.worktree.root, found);
    });
    if (!files.some(Boolean)) return undefined;
    // A runner puts its wrapper in front of the first line, and the map knows nothing of it.
    const shift = WRAPPER.exec(code)?.[0].length ?? 0;
    return decode(map.mappings).flatMap((segments, at) =>
      segments.flatMap(([column, source = -1, line = 0], place) => {
        const [file, start] = [files[source], at === 0 ? shift : starts[at]];
        if (!file || start === undefined) return [];
        // A transform may put unmapped code in front of a line's first token, as Vitest does with `(0,`.
        let offset = place === 0 ? start : start + column;
        while (code[offset] === ' ' || code[offset] === '\t') offset++;
        return { offset, file, line: line + 1 };
      }),
    );
  }

  /** Without a map, lines are taken to be where they were, as under a wrapper or when types are stripped. */
  private plainTokens({ file: full, source: code }: SavedScript, lines: { offset: number }[]): Token[] {
    const file = relativePath(this.worktree.root, full);
    const shift = WRAPPER.exec(code)?.[0].length ?? 0;
    return [...code.matchAll(/[\w$]+|['"`[{(]/g)].flatMap(({ index: offset }) =>
      offset < shift ? [] : { offset, file, line: countUpTo(lines, offset) },
    );
  }
}

/** Jest's up to version 29, and Vitest's. */
const WRAPPER = /^(?:\(\{"Object\.<anonymous>":function\([\w,]*\)\{|'use strict';async \([\w,]*\)=>\{\{)/;

/** How many of the sorted items lie at or before an offset. */
export function countUpTo(items: { offset: number }[], offset: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.offset ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
