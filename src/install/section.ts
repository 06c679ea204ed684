import { lineEndOf } from './user-file.js';

const START = '<!-- dejabug:start (the heading and the labelled lines are generated) -->';
const END = '<!-- dejabug:end -->';
const HEADING = '## Debugging memory';
const MARKER = /^<!-- dejabug:(start|end)\b.*-->[ \t]*$/m;
const LABELS = ['Stored', 'Hot files', 'When to recall', 'After a fix', 'Project rules'] as const;

export type MemorySection = Partial<Record<(typeof LABELS)[number], string>>;

export function hasSection(text: string): boolean {
  return text.includes('<!-- dejabug:') && MARKER.test(text);
}

/** Writes the section where it is, or else at the end. Lines that the user has put inside it stay. */
export function setSection(text: string, section: MemorySection, adapt: (addition: string) => string): string {
  const found = findSection(text);
  const eol = lineEndOf(text.slice(found?.start));
  const items = LABELS.flatMap((label) => (section[label] ? [adapt(`- **${label}:** ${section[label]}`)] : []));
  const block = [START, HEADING, '', ...items, ...(found?.foreign ?? []), END].join(eol);
  if (found) return text.slice(0, found.start) + block + text.slice(found.end);
  if (text === '') return block + eol;
  // Going in before the last line end keeps that as it was, present or not.
  const at = text.length - (/\r?\n$/.exec(text.slice(-2))?.[0].length ?? 0);
  return text.slice(0, at) + eol + eol + block + text.slice(at);
}

export function removeSection(text: string): string {
  const found = findSection(text);
  if (!found) return text;
  const eol = lineEndOf(text.slice(found.start));
  const [before, after] = [text.slice(0, found.start), text.slice(found.end)];
  if (found.foreign.length > 0) return removeSection(before + found.foreign.join(eol) + after);
  if (before === '') return removeSection(after.replace(/^\r?\n/, ''));
  const lead = [eol + eol, eol].find((ends) => before.endsWith(ends)) ?? '';
  return removeSection(before.slice(0, before.length - lead.length) + after);
}

/** From marker to marker. Where the user has deleted one, the section is the generated lines next to the other. */
function findSection(text: string): { start: number; end: number; foreign: string[] } | undefined {
  const lines = [...text.matchAll(/^.*$/gm)].filter(({ index }) => text[index - 1] !== '\r' || text[index] !== '\n');
  const contents = lines.map(([line]) => line);
  const [opening, closing] = contents.flatMap((line, index) => {
    const kind = MARKER.exec(line)?.[1];
    return kind ? [{ kind, index }] : [];
  });
  if (!opening) return undefined;
  const [first, last] =
    opening.kind === 'end'
      ? [reach(contents, opening.index, -1), opening.index]
      : [opening.index, closing?.kind === 'end' ? closing.index : reach(contents, opening.index, 1)];
  const foreign = contents.slice(first, last + 1).filter((line) => !isGenerated(line) && !MARKER.test(line));
  return {
    start: lines[first]?.index ?? 0,
    end: (lines[last]?.index ?? 0) + (contents[last]?.length ?? 0),
    foreign: foreign.slice(foreign.findIndex(Boolean), foreign.findLastIndex(Boolean) + 1),
  };
}

/** The farthest generated line that can be reached from `from` over nothing but blank and generated ones. */
function reach(lines: string[], from: number, step: 1 | -1): number {
  let farthest = from;
  for (let index = from + step; lines[index] === '' || isGenerated(lines[index] ?? ''); index += step)
    if (lines[index]) farthest = index;
  return farthest;
}

function isGenerated(line: string): boolean {
  return line === HEADING || LABELS.some((label) => line.startsWith(`- **${label}:** `));
}
