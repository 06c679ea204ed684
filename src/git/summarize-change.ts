import { isTestFile } from '../system/file-roles.js';
import { oneLine } from '../system/text.js';
import { changedLines, type FilePatch } from './patch.js';

/** Quotes a change of a line or two, and names the files of a larger one. */
export function summarizeChange(patches: FilePatch[]): string {
  const code = patches.filter(({ file }) => !isTestFile(file));
  const shown = code.length > 0 ? code : patches;
  const hunks = shown.flatMap((patch) => patch.hunks);
  const files = oneLine(shown.map(({ file }) => file).join(', '), 200);
  const [removed, added] = (['-', '+'] as const).map((sign) => oneLine(changedLines(hunks, sign).join(' '), 200));
  if (shown.length > 1 || `${removed}${added}`.includes('…') || !(removed || added)) return `Changed ${files}.`;
  if (removed && added) return `In ${files}, replaced \`${removed}\` with \`${added}\`.`;
  return `In ${files}, ${added ? 'added' : 'removed'} \`${added || removed}\`.`;
}
