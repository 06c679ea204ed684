import { makeFrame } from '../frames.js';
import type { Frame } from '../types.js';

/** How each runtime prints one frame. The group `library` matches when the frame is not the project's. */
export const STACKS = {
  firefox: /^ *(?:async\*)?(?<name>[^\s@]{0,200}|\w+ code)@(?<file>\S{1,500}?):(?<line>\d+):\d+$/gm,
  dotnet: /^ *at (?<name>[^\s(]+)\([^()\n]*\)(?: in (?<file>.+):(?:line )?(?<line>\d+))?$/gm,
  elixir:
    /^ {2,}(?:\((?:(?<library>elixir|stdlib|kernel|erts|ex_unit|mix|(?:phoenix|ecto|plug|cowboy)\w*|db_connection|bandit)\b)?[^)\n]*\) )?(?<file>[^\s:]+\.(?:exs?|erl|h?eex)):(?<line>\d+): (?<name>.+)$/gm,
  dart: /^ *#\d+ +(?<name>.+?) \((?<file>\S+?\.dart)(?::(?<line>\d+))?(?::\d+)?\)$/gm,
  dartTest: /^ *(?<file>\S+\.dart|package:\w+|dart:\w+)(?: (?<line>\d+):\d+)? {2,}(?<name>\S.*)$/gm,
  ruby: /^ *(?:# )?(?:(?<library>[\w-]+ \([\d.]+\)) )?(?<file>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+)(?::in [`'](?<name>[^'\n]*)'|(?<=\.e?rb:\d+))$/gm,
  php: /^ *(?<file>\S.{0,300}\.php):(?<line>\d+)$/gm,
  lua: /^\s(?<file>(?:[A-Za-z]:)?[^\s:]+\.lua):(?<line>\d+): in (?:\w+ '(?<name>[^'\n]+)'|.*)$/gm,
  gin: /^(?<file>\S+\.go):(?<line>\d+) \(0x[\da-f]+\)(?:\n\s+(?<name>[^\s:]+): .*)?$/gm,
};

/** The first stack in a text, up to the blank line after it, and the offset at which it starts. */
export function readStack(text: string, syntax: RegExp): { start: number; frames: Frame[] } | undefined {
  const start = text.search(syntax);
  if (start < 0) return undefined;
  const [stack = ''] = text.slice(start).split('\n\n', 1);
  const frames = [...stack.matchAll(syntax)].flatMap(({ groups: { file, line, name, library } = {} }) => {
    const frame = file && makeFrame(file, line, name);
    return frame ? { ...frame, in_project: frame.in_project && !library } : [];
  });
  return { start, frames };
}
