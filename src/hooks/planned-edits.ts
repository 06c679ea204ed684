import path from 'node:path';
import { readSmallFile } from '../git/checkpoint.js';
import { splitCodexPatch } from '../mining/episodes/tool-edits.js';
import { projectPath } from '../system/paths.js';
import type { Project } from '../system/project.js';
import { topOf } from '../system/project.js';
import { decodeText } from '../system/text.js';
import { listAt, textAt, valueAt } from '../system/values.js';
import type { HookEventOf } from './event.js';

/** The text that each file will have, by its path from the top. Undefined is a deletion. */
export type Planned = Map<string, string | undefined>;

/** Works out what a call of an editing tool will do. A file is left out if the edit does not fit it. */
export function planEdits(project: Project, { input, cwd }: HookEventOf<'edit'>): Planned {
  const planned: Planned = new Map();
  const locate = (name: string) => projectPath(topOf(project), path.resolve(cwd, name.trim()));
  const read = (file: string) => (planned.has(file) ? planned.get(file) : readLines(project, file));

  for (const { part, change, source, target } of splitCodexPatch(textAt(input, 'command'))) {
    const file = locate(source);
    const text = change === 'delete' ? undefined : applyChunks(change === 'add' ? '' : read(file), part);
    if (change === 'delete' || text !== undefined) planned.set(file, undefined).set(locate(target), text);
  }

  const file = textAt(input, 'file_path') && locate(textAt(input, 'file_path'));
  const edits = listAt(input, 'edits').length > 0 ? listAt(input, 'edits') : [input];
  const content = valueAt(input, 'content');
  const text = file && (typeof content === 'string' ? content : edits.reduce(replaceText, read(file) ?? ''));
  if (file && text !== undefined) planned.set(file, text);
  return new Map([...planned].filter(([name]) => !path.isAbsolute(name)));
}

/** A file's text with `\n` line ends, which both hosts' tools accept for either kind. */
export function readLines(project: Project, file: string): string | undefined {
  const bytes = readSmallFile(project, file);
  return bytes && decodeText(bytes).replaceAll('\r\n', '\n');
}

function replaceText(text: string | undefined, edit: unknown): string | undefined {
  const [old = '', fresh = ''] = ['old_string', 'new_string'].map((key) => textAt(edit, key).replaceAll('\r\n', '\n'));
  if (!text?.includes(old)) return undefined;
  return valueAt(edit, 'replace_all') ? text.replaceAll(old, () => fresh) : text.replace(old, () => fresh);
}

/** Codex's patches have no line numbers. A chunk goes where its old lines next occur, below the line after its `@@`. */
function applyChunks(text: string | undefined, part: string): string | undefined {
  if (text === undefined) return undefined;
  const lines = text ? text.replace(/\n$/, '').split('\n') : [];
  const find = (wanted: string[], from: number) =>
    lines.findIndex(
      (_, at) => at >= from && wanted.every((line, offset) => lines[at + offset]?.trim() === line.trim()),
    );
  let from = 0;
  for (const chunk of part
    .replace(/.*/, '')
    .trimEnd()
    .split(/\r?\n@@/)) {
    const [anchor = '', ...rest] = chunk.split(/\r?\n/);
    const side = (sign: string) =>
      rest.filter((line) => line === '' || line[0] === ' ' || line[0] === sign).map((line) => line.slice(1));
    const [old, fresh] = [side('-'), side('+')];
    if (anchor.trim()) from = Math.max(from, find([anchor], from));
    if (old.length + fresh.length === 0) continue;
    const at = old.length > 0 ? find(old, from) : lines.length;
    if (at < 0) return undefined;
    lines.splice(at, old.length, ...fresh);
    from = at + fresh.length;
  }
  return lines.map((line) => `${line}\n`).join('');
}
