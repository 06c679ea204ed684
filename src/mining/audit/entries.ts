import { type Block, LABEL_LEVEL, ROW_LEVEL, readBlocks, withoutMarkup } from './blocks.js';

/** How each field is headed. Where an entry has several of them, the earliest pattern's text counts. */
const FIELDS = {
  symptom: [
    /symptoms?|problem(?: statement| description| summary)?|issue(?: description)?|bug(?: description)?/,
    /what happened|(?:observed|actual) behaviou?r|description|(?:executive )?summary|title/,
  ],
  output: [/error(?: message| output)?|stack ?trace|traceback/],
  cause: [
    /(?:the )?root[ -]?causes?(?: analysis| identified| found)?|primary issue/,
    /causes?|diagnosis|why it happened/,
  ],
  fix: [
    /(?:the )?(?:fix(?:es)?|solution|resolution|remediation)(?: applied| implemented| details)?/,
    /(?:recommended|proposed|suggested|applied|immediate) (?:fix(?:es)?|solution)|changes made|workaround/,
  ],
  files: [/files?(?: changed| modified| affected)?|(?:changed|modified|affected) files|location/],
  confidence: [/confidence(?: level| score)?/],
  status: [/status|state/],
  id: [/(?:error |bug |issue )?id/],
  other: [
    /date|severity|priority|author|owner|impact|(?:checked|verified|tested|reported|fixed) by|prevention|verification/,
  ],
};

export type AuditField = keyof typeof FIELDS;

/** One bug in an audit file. */
export interface AuditEntry {
  title: string;
  /** Its title has a number, as in a tracker, and so names the bug and not the document. */
  isNumbered: boolean;
  fields: Partial<Record<AuditField, { rank: number; lines: string[] }>>;
}

const NUMBERED =
  /^\W{0,4}(?:(?:error|issue|bug|incident|problem)(?: id:?)? ?#? ?)?((?:[a-z]{1,5}[- ]?|#)\d+|(?<=[a-z] )\d+)\b[\]) ]*(?:[:：.–—-] ?|$|(?<=\d{3}\]? ))(.*)/i;
const DOCUMENT_KIND =
  /^\W{0,4}(?:root[ -]cause analysis|rca|(?:bug ?)?fix report|error track\w+(?: log)?|post-?mortem)\b[ :：–—-]*/i;

const CHAPTER =
  /^[^a-z]*(?:analysis|overview|findings|details|background|context|timeline|investigation|evidence)\W*$/i;

/** Finds the bugs in a root-cause analysis, an error tracker, a fix report, or any mixture of them. */
export function readEntries(markdown: string): AuditEntry[] {
  const entries: AuditEntry[] = [];
  const begin = (title: string, isNumbered = false) => {
    const begun: AuditEntry = { title, isNumbered, fields: {} };
    entries.push(begun);
    return begun;
  };
  let entry = begin('');
  /** The headings above this point, by level. The innermost that says something is the title of what follows. */
  const titles: string[] = [];
  let section: { level: number; lines: string[] } | undefined;

  for (const block of readBlocks(markdown, (name) => fieldOf(name) !== undefined)) {
    const { level, name, lines } = block;
    const isTitle =
      level < LABEL_LEVEL &&
      entries.length === 1 &&
      isEmpty(entry) &&
      !titles.some(Boolean) &&
      DOCUMENT_KIND.test(name);
    const found = isTitle ? undefined : headedField(block);
    const numbered =
      level < LABEL_LEVEL && !found && !/^(?:step|phase|part|option|fix|v)\W*\d/i.test(name) && NUMBERED.exec(name);
    if (numbered || level === ROW_LEVEL) {
      entry = begin(numbered ? (numbered[2] ?? '') : '', true);
      section = undefined;
    } else if (found) {
      const { field, rank } = found;
      const earlier = entry.fields[field];
      const isInside = section !== undefined && section.level < level;
      const isAgain = earlier?.rank === rank && OPENS_ENTRY.has(field) && (entry.fields.fix ?? entry.fields.cause);
      if (isAgain && (!isInside || field === 'id')) entry = begin('', field === 'id');
      if (field === 'id') entry.isNumbered = true;
      if (!entry.isNumbered && isEmpty(entry))
        entry.title = titles.slice(0, level).filter(Boolean).at(-1) ?? titles.at(-1) ?? '';
      const text = level === LABEL_LEVEL ? firstParagraph(lines) : [...found.inline, ...lines];
      if (isInside && (field === 'output' || entry.fields[field]?.lines === section?.lines))
        section?.lines.push(...text);
      else if (rank < (entry.fields[field]?.rank ?? Infinity)) entry.fields[field] = { rank, lines: text };
      // A label inside a section ends with its paragraph, and the section goes on.
      if (isInside && level === LABEL_LEVEL) section?.lines.push(...lines.slice(text.length));
      if (level < LABEL_LEVEL && !isInside) section = { level, lines: text };
    } else if (section && section.level < level) section.lines.push(`${name}${name && ':'}`, ...lines);
    else if (level < LABEL_LEVEL) {
      titles.length = level;
      titles.push(CHAPTER.test(name) ? '' : name.replace(DOCUMENT_KIND, ''));
      section = undefined;
    }
  }
  return entries.filter((found) => !isEmpty(found));
}

const OPENS_ENTRY = new Set<AuditField>(['id', 'symptom', 'cause']);

const isEmpty = ({ fields }: AuditEntry) => !(fields.symptom ?? fields.output ?? fields.cause ?? fields.fix);

/** A heading may hold its field's text, as in `## Problem: uploads fail`. */
function headedField({ level, name }: Block): { field: AuditField; rank: number; inline: string[] } | undefined {
  const [, head = name, inline = ''] = (level < LABEL_LEVEL && /^(.*?)(?:[:：]| [–—-] )(.*)/.exec(name)) || [];
  const found = fieldOf(head);
  if (level < LABEL_LEVEL && found?.field === 'id') return undefined;
  return found && { ...found, inline: inline.trim() ? [withoutMarkup(inline), ''] : [] };
}

const PATTERNS = Object.entries(FIELDS).flatMap(([field, patterns]) =>
  patterns.map(({ source }, rank) => ({
    field: field as AuditField,
    rank,
    pattern: new RegExp(`^(?:${source})$`, 'i'),
  })),
);

function fieldOf(name: string): { field: AuditField; rank: number } | undefined {
  const words = name
    .slice(0, 80)
    .replace(/\(.*/, '')
    .replace(/^[^a-z]+|[^a-z\d]+$/gi, '');
  return PATTERNS.find(({ pattern }) => pattern.test(words));
}

/** The text after a label: one paragraph, and any list or code that follows it directly. */
function firstParagraph(lines: string[]): string[] {
  let isCode = false;
  let hasText = false;
  const end = lines.findIndex((line, position) => {
    const isNewProse = hasText && !isCode && lines[position - 1] === '' && /^(?!```|[-*+] |\d+\. )./.test(line);
    if (line === '```') isCode = !isCode;
    hasText ||= line.trim() !== '';
    return isNewProse;
  });
  return end < 0 ? [...lines] : lines.slice(0, end);
}
