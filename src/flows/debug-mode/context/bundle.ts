import path from 'node:path';
import type { Repository } from '../../../git/repository.js';
import type { Snapshot } from '../../../git/snapshot.js';
import { relativePath } from '../../../system/paths.js';
import { estimateTokens, oneLine } from '../../../system/text.js';
import { numberLines, readLines } from '../../steps/source.js';

export interface BundledFile {
  /** Relative to the project's root. */
  file: string;
  form: 'whole' | 'outline' | 'left out';
  /** Its numbered lines, or why it was left out. */
  text: string;
}

/** One outline may take this share of the budget, so that a huge file leaves room for the others. */
const OUTLINE_SHARE = 1 / 8;
const DECLARATION =
  /^\s{0,8}(?:(?:export|pub(?:\(\w+\))?|public|private|protected|static|async|default|abstract) )*(?:function|class|def|fn|func|interface|type|enum|struct|trait|impl|module|namespace|describe|test|it)\b|^(?:export|const|let|var|#{1,3}) |^\s{0,4}(?!(?:if|for|while|switch|catch|else)\b)\w[\w<>[\], *&:]{0,100}\([^;]{0,200}\{\s*$/;

/**
 * Files of a snapshot with line numbers, within `budget` tokens. Each gets its outline first, and then, in the order
 * given, is made whole if that fits.
 */
export async function bundleFiles(
  repository: Repository,
  snapshot: Snapshot,
  files: string[],
  budget: number,
): Promise<BundledFile[]> {
  let left = budget;
  const entries: (BundledFile & { whole?: string })[] = [];
  for (const file of new Set(files.map((file) => relativePath(repository.root, path.resolve(repository.root, file))))) {
    const lines = await readLines(repository, snapshot, file);
    if (typeof lines === 'string') {
      entries.push({ file, form: 'left out', text: lines });
      continue;
    }
    const whole = numberLines(lines);
    const outline = outlineOf(lines, Math.min(left, budget * OUTLINE_SHARE));
    left -= estimateTokens(outline);
    entries.push({ file, whole, form: outline ? 'outline' : 'left out', text: outline || 'it does not fit' });
  }
  return entries.map(({ whole, ...entry }) => {
    const extra = estimateTokens(whole ?? '') - (entry.form === 'outline' ? estimateTokens(entry.text) : 0);
    if (whole === undefined || extra > left) return entry;
    left -= extra;
    return { file: entry.file, form: 'whole', text: whole };
  });
}

function outlineOf(lines: string[], budget: number): string {
  const kept: string[] = [];
  let left = budget;
  for (const [index, line] of lines.entries()) {
    if (!DECLARATION.test(line.slice(0, 300))) continue;
    const entry = `${index + 1}| ${oneLine(line, 140)}`;
    left -= estimateTokens(`${entry}\n`);
    if (left < 0) break;
    kept.push(entry);
  }
  return kept.join('\n');
}
