import { readLinesAt } from '../../git/log.js';
import type { FilePatch } from '../../git/patch.js';
import type { Memory } from '../../memory/location.js';
import { isProduct } from './shape.js';

/** The patches of Python files that change only docstrings. A diff alone does not show whether a line is inside one. */
export async function findDocstringEdits(
  { context, project }: Memory,
  changes: Map<string, FilePatch[]>,
): Promise<Set<FilePatch>> {
  const files = [...changes].flatMap(([commit, patches]) =>
    patches
      .filter(({ file, change, hunks }) => file.endsWith('.py') && isProduct(file) && change === 'modify' && hunks[0])
      .map((patch) => ({ commit, file: patch.file, patch, ...makeScanner(patch) })),
  );
  await readLinesAt(context, project, files);
  return new Set(files.flatMap(({ patch, inCode }) => (inCode.size === 0 ? patch : [])));
}

/** `inCode` starts with the line of every edit, and loses those that turn out to be in a docstring. */
function makeScanner({ hunks }: FilePatch) {
  // A removed line is counted at the line that follows it. The half tells it from that line itself.
  const inCode = new Set<number>();
  for (const { start = 1, lines } of hunks) {
    let number = start;
    for (const line of lines) {
      if (line[0] !== ' ' && line.slice(1).trim()) inCode.add(line[0] === '+' ? number : number - 0.5);
      if (line[0] !== '-') number++;
    }
  }
  let number = 0;
  let open: 'docstring' | 'string' | undefined;
  const onLine = (line: string) => {
    number++;
    const isStart = !open && /^\s*r?"""/.test(line);
    if (open === 'docstring' || isStart) for (const edit of [number - 0.5, number]) inCode.delete(edit);
    if (line.split('"""').length % 2 === 0) open = open ? undefined : isStart ? 'docstring' : 'string';
  };
  return { inCode, onLine };
}
