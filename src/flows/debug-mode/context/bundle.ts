import path from 'node:path';
import { joinSpans, numberSpan, readLines, type Span } from '../../../evidence/source.js';
import type { Repository } from '../../../git/repository.js';
import type { Snapshot } from '../../../git/snapshot.js';
import { relativePath } from '../../../system/paths.js';
import { estimateTokens, oneLine } from '../../../system/text.js';

export interface BundledFile {
  /** Relative to the project's root. */
  file: string;
  form: 'whole' | 'parts' | 'outline' | 'left out';
  /** Its numbered lines, or why it was left out. */
  text: string;
}

/** One outline may take this share of the budget and these tokens, so that a huge file leaves room for the others. */
const OUTLINE = { share: 1 / 8, tokens: 1000 };
/** A longer file is never bundled whole. It would be sent with every request, and an agent can open what it needs. */
const LONGEST_WHOLE = 400;
const DECLARATION =
  /^\s{0,8}(?:(?:export|pub(?:\(\w+\))?|public|private|protected|static|async|default|abstract) )*(?:function|class|def|fn|func|interface|type|enum|struct|trait|impl|module|namespace|describe|test|it)\b|^(?:export|const|let|var|#{1,3}) |^\s{0,4}(?!(?:if|for|while|switch|catch|else)\b)\w[\w<>[\], *&:]{0,100}\([^;]{0,200}\{\s*$/;

/**
 * Files of a snapshot with line numbers, within `budget` tokens. The `spans` come first. Each of the `files` that has
 * none gets its outline, and then, in the order given, each short one is made whole if that fits.
 */
export async function bundleFiles(
  repository: Repository,
  snapshot: Snapshot,
  { files, spans = [] }: { files: string[]; spans?: Span[] },
  budget: number,
): Promise<BundledFile[]> {
  const tidy = (file: string) => relativePath(repository.root, path.resolve(repository.root, file));
  const wanted = spans.map((span) => ({ ...span, file: tidy(span.file) })).sort((a, b) => a.first - b.first);
  const named = files.map(tidy);
  let left = budget;
  const entries: (BundledFile & { whole?: string })[] = [];
  for (const file of new Set([...spans.map((span) => tidy(span.file)), ...named])) {
    const lines = await readLines(repository, snapshot, file);
    if (typeof lines === 'string') {
      entries.push({ file, form: 'left out', text: lines });
      continue;
    }
    const own = joinSpans(wanted.filter((span) => span.file === file)).map((span) => numberSpan(lines, span));
    const parts = own.filter(Boolean).join('\n…\n');
    const hasParts = parts !== '' && estimateTokens(parts) <= left;
    const text = hasParts ? parts : outlineOf(lines, Math.min(left, budget * OUTLINE.share, OUTLINE.tokens));
    left -= estimateTokens(text);
    const mayBeWhole = named.includes(file) && lines.length <= LONGEST_WHOLE;
    const whole = mayBeWhole ? numberSpan(lines, { first: 1, last: lines.length }) : undefined;
    entries.push({
      file,
      whole,
      form: hasParts ? 'parts' : text ? 'outline' : 'left out',
      text: text || 'it does not fit',
    });
  }
  return entries.map(({ whole, ...entry }) => {
    const extra = estimateTokens(whole ?? '') - (entry.form === 'left out' ? 0 : estimateTokens(entry.text));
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
