import path from 'node:path';
import type { Memory } from '../memory/location.js';
import type { Summary } from '../recall/views/summary.js';
import { statIfPresent } from '../system/files.js';
import { oneLine, plural } from '../system/text.js';
import { COPY, INSTRUCTIONS } from './layout.js';
import { hasSection, type MemorySection, setSection } from './section.js';
import { isSurelyUntracked } from './tracked.js';
import { openUserFile, type UserFile } from './user-file.js';

const CLI = `node ${COPY}/dist/cli.js`;

/** Claude Code reads this file only while there is no CLAUDE.md, so one that we create has to import it. */
const AGENTS = 'AGENTS.md';

/** The text of CLAUDE.md with a current section. */
export function withSection(root: string, { exists, text, adapt }: UserFile, summary: Summary): string {
  const importsAgents = exists ? text.includes(`:** @${AGENTS}`) : statIfPresent(path.join(root, AGENTS));
  return setSection(
    text,
    { ...describeMemory(summary), ...(importsAgents && { 'Project rules': `@${AGENTS}` }) },
    adapt,
  );
}

/** Brings the section up to date. It never adds one: only `install` does. */
export function refreshInstructions({ project }: Memory, summary: Summary, { sparesTracked = false } = {}): void {
  const { root, git } = project;
  const file = path.join(root, INSTRUCTIONS);
  const instructions = openUserFile(file);
  if (!hasSection(instructions.text)) return;
  // A link may lead to a file that another repository tracks.
  const isUntracked = (place: string) => (git ? isSurelyUntracked(git, place) : path.dirname(place) === root);
  if (sparesTracked && ![...new Set([file, instructions.target])].every(isUntracked)) return;
  const text = withSection(root, instructions, summary);
  if (text !== instructions.text) instructions.save(text);
}

/** The section of CLAUDE.md. It names no machine's path and no time, so that it is the same in every clone. */
function describeMemory({ incidents, patterns, categories, hot_files }: Summary): MemorySection {
  const kinds = categories.length > 0 ? `, mostly ${listCounts(categories, 30)}` : '';
  return {
    Stored: `${plural(incidents, 'incident')} and ${plural(patterns, 'pattern')}${kinds}.`,
    'Hot files': hot_files.length > 0 ? `${listCounts(hot_files, 80)}.` : undefined,
    'When to recall': `before you investigate an error, a failing test or a regression. Use \`/debugger\`, or from the project's root \`${CLI} search "the symptom"\`.`,
    'After a fix': 'prove and store it as the `debugging-memory` skill says.',
  };
}

/** Puts each name in a code span, because Claude Code would include the file for a bare `@path` in stored text. */
function listCounts(counts: Summary['categories'], limit: number): string {
  return counts
    .slice(0, 5)
    .map(([name, count]) => `\`${oneLine(name, limit).replace(/[`<>]/g, '')}\` (${count})`)
    .join(', ');
}
