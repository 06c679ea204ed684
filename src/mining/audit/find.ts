import path from 'node:path';
import type { Memory } from '../../memory/location.js';
import { describeOwner } from '../../memory/owner.js';
import { readText, statIfPresent } from '../../system/files.js';
import { projectPath } from '../../system/paths.js';
import { estimateTokens, oneLine, plural } from '../../system/text.js';
import { MEGABYTE } from '../../system/units.js';
import type { MinedFix } from '../mined-fix.js';
import { recentFiles, unlessUnreadable } from '../recent-files.js';
import { withoutMarkup } from './blocks.js';
import { type AuditEntry, type AuditField, readEntries } from './entries.js';

const SIZE_LIMIT = 8 * MEGABYTE;
const TEXT_LIMIT = 1500;
/** For an entry that states no confidence: a tracker's item by its status, any other by its content. */
const CONFIDENCE = { fixed: 0.9, open: 0.7, withCause: 0.8, withoutCause: 0.75 };

/** The bugs described in the Markdown files under `.claude/audit/`. */
export function* findInAuditFiles(memory: Memory, since: number, minConfidence: number): Generator<MinedFix> {
  const { context, project } = memory;
  const files = recentFiles(context, path.join(project.root, '.claude', 'audit'), /\.(?:md|markdown)$/i, since);
  if (files.length > 0) context.progress(`Reading ${plural(files.length, 'audit file')}`);
  const owner = memory.mode === 'local' ? '' : describeOwner(memory).project;
  for (const { file, size, time } of files) {
    const ref = projectPath(project.root, file);
    if (size > SIZE_LIMIT) {
      context.warn(`Skipped ${ref}: it is larger than 8 MB. Split it.`);
      continue;
    }
    const entries = readEntries(unlessUnreadable(context, () => readText(file)) ?? '');
    const bugs = entries.flatMap((entry) => describe(entry, project.root) ?? []);
    if (bugs.length === 0) context.warn(`Skipped ${ref}: it has no problem with a "Root Cause" or "Fix" section.`);
    for (const bug of bugs) {
      const key = owner + bug.symptom.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
      if (bug.confidence >= minConfidence) yield { ...bug, source: { kind: 'audit', ref }, key, time };
      else context.warn(`Skipped "${oneLine(bug.symptom, 60)}" in ${ref}: its confidence is below ${minConfidence}.`);
    }
  }
}

function describe(entry: AuditEntry, root: string): Omit<MinedFix, 'source' | 'key' | 'time'> | undefined {
  const text = (field: AuditField) => splitCode(entry.fields[field]?.lines ?? []);
  const [stated, output, cause, fix] = [text('symptom'), text('output'), text('cause'), text('fix')];
  const title = entry.title.replace(STATUS_MARK, '').trim();
  const headline = entry.isNumbered || !stated.prose ? [title, stated.prose] : [stated.prose];
  const symptom = [...headline, output.prose, stated.code, output.code].filter(Boolean).join('\n');
  const [why, how] = [cause.prose || cause.code, [fix.prose, fix.code].filter(Boolean).join('\n')];
  if (estimateTokens(symptom) < 3 || !(why || how)) return undefined;

  const status = `${entry.title} ${text('status').prose}`;
  const isFixed = /\b(?<!not |un)(?:fixed|resolved|closed)\b|✅/i.test(status);
  const usual = entry.isNumbered
    ? isFixed
      ? CONFIDENCE.fixed
      : CONFIDENCE.open
    : why
      ? CONFIDENCE.withCause
      : CONFIDENCE.withoutCause;
  const confidence = readConfidence(text('confidence').prose || (STATED_CONFIDENCE.exec(why)?.[1] ?? '')) ?? usual;
  const isPresent = (file: string) => statIfPresent(path.join(root, file))?.isFile();
  const files = [...pathsIn(text('files').prose), ...pathsIn(`${why} ${fix.prose}`).filter(isPresent)];
  return { symptom, cause: why, fix: how, confidence, files, tags: why && how ? [] : ['incomplete'] };
}

const STATUS_MARK = /[ [(–—-]{0,4}(?:✅ ?)?\b(?:FIXED|RESOLVED|OPEN)[\])]?$|✅/g;
const STATED_CONFIDENCE = /confidence:? ?([\d.,]+ ?%)/i;
const PLACEHOLDER = /^\W*(?:tbd|todo|n\/a|none(?: yet)?|unknown|pending|under investigation)?\W*$/i;

function splitCode(lines: string[]): { prose: string; code: string } {
  const parts = lines.join('\n').split(/^```$/m);
  const [prose = '', code = ''] = [0, 1].map((parity) => parts.filter((_, at) => at % 2 === parity).join('\n'));
  const sentence = oneLine(withoutMarkup(prose.replace(/^(?:[-*+•>] )+/gm, '')), TEXT_LIMIT);
  const isPlaceholder = !/[^\0-\u2fff]|[\u0370-\u1fff]/.test(sentence) && PLACEHOLDER.test(sentence);
  return { prose: isPlaceholder ? '' : sentence, code: code.trim().slice(0, 4 * TEXT_LIMIT) };
}

/** `92%`, `0.92`, `9/10` or a word. */
function readConfidence(text: string): number | undefined {
  const [, number, unit = '', scale] = /(\d*[.,]?\d+) ?(%|\/ ?(\d+))?/.exec(text.slice(0, 100)) ?? [];
  if (number === undefined)
    return /high/i.test(text) ? 0.9 : /medium/i.test(text) ? 0.7 : /low/i.test(text) ? 0.4 : undefined;
  const value = Number(number.replace(',', '.'));
  return Math.min(1, value / (Number(scale) || (unit === '%' || value > 1 ? 100 : 1)));
}

function pathsIn(text: string): string[] {
  return text
    .split(/[\s`'"(),;]+/)
    .map((word) => word.replace(/[:#]L?\d.*|[.:]$/, ''))
    .filter((word) => word.length < 200 && /^[\w@.\\/-]+\.[a-z]\w{0,7}$/i.test(word) && !word.includes('..'));
}
