import { type FilePatch, type PatchHunk, parseHunks } from '../../git/patch.js';
import { listAt, textAt, valueAt } from '../../system/values.js';

/**
 * What a call of an editing tool changed, with paths as the call gave them. Both hosts hand hooks the values that
 * they also write to transcripts.
 */
export function readToolEdits(input: unknown, result: unknown): FilePatch[] {
  const patch = typeof input === 'string' ? input : textAt(input, 'command');
  if (patch.includes('*** Begin Patch')) return readCodexPatch(patch);
  const file = textAt(input, 'file_path') || textAt(input, 'notebook_path');
  if (!file) return [];
  const exact = listAt(result, 'structuredPatch').map((hunk) => ({
    start: Number(valueAt(hunk, 'newStart')) || undefined,
    lines: listAt(hunk, 'lines').filter((line): line is string => typeof line === 'string' && /^[ +-]/.test(line)),
  }));
  const given = [input, ...listAt(input, 'edits')]
    .map((edit) => replacement(textAt(edit, 'old_string'), textAt(edit, 'new_string') || textAt(edit, 'content')))
    .filter(({ lines }) => lines.length > 0);
  return [
    { file, change: textAt(result, 'type') === 'create' ? 'add' : 'modify', hunks: exact.length > 0 ? exact : given },
  ];
}

export function replacement(before: string, after: string): PatchHunk {
  const signed = (sign: string, text: string) =>
    (text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : []).map((line) => sign + line);
  return { lines: [...signed('-', before), ...signed('+', after)] };
}

/** The part of a Codex patch for each file. `target` is the file's name afterwards. */
export function splitCodexPatch(patch: string) {
  return patch
    .split(/^\*\*\* (?=(?:Add|Update|Delete) File: )/m)
    .slice(1)
    .map((part) => {
      const [, verb, name = ''] = /^(\w+) File: (.*)/.exec(part) ?? [];
      const change: FilePatch['change'] = verb === 'Add' ? 'add' : verb === 'Delete' ? 'delete' : 'modify';
      return { part, change, source: name.trim(), target: (/^\*\*\* Move to: (.*)/m.exec(part)?.[1] ?? name).trim() };
    });
}

function readCodexPatch(patch: string): FilePatch[] {
  return splitCodexPatch(patch).map(({ part, change, target }) => {
    const hunks = parseHunks(`@@\n${part}`).filter(({ lines }) => lines.length > 0);
    return { file: target, change, hunks };
  });
}
