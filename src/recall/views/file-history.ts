import path from 'node:path';
import type { Memory } from '../../memory/location.js';
import { makeOwnershipTest } from '../../memory/owner.js';
import { STANDING_WORDS } from '../../memory/standing.js';
import type { Context } from '../../system/context.js';
import { isPaperwork, sourceFiles } from '../../system/file-roles.js';
import { statIfPresent } from '../../system/files.js';
import { projectPath, toSlashes } from '../../system/paths.js';
import { QUOTED_NOTICE, quote } from '../../system/quote.js';
import { plural } from '../../system/text.js';
import { formerNames, loadRenames } from '../code/renames.js';
import type { Card } from '../index/card.js';
import { type IndexOptions, withIndex } from '../index/open.js';

export interface FileHistory {
  /** Relative to the project. */
  file: string;
  /** The latest few, archived ones too. */
  incidents: Card[];
  /** Whether there are more than those. */
  hasMore: boolean;
  /** Those whose fix was proven, and has not failed since. They may be older than the latest few. */
  proven: Card[];
  /** Every name under which records may know the file. */
  names: string[];
}

const SHOWN = 5;
/** Thousands of records may name one file, and a hook has time to read only the latest. */
const MOST_READ = 60;

/** This project's past incidents in a file, under its former names too. `name` is absolute or from the working folder. */
export async function fileHistory(memory: Memory, name: string, options?: IndexOptions): Promise<FileHistory> {
  const { root } = memory.project;
  const file = projectPath(root, path.resolve(memory.context.cwd, toSlashes(name)));
  const isMine = makeOwnershipTest(memory);
  // Coding Debugger kept paths as they were given, so some are absolute.
  const spellings = [file, `${toSlashes(root)}/${file}`];
  if (memory.roots.some(statIfPresent))
    spellings.push(...formerNames(memory, await loadRenames(memory, options), file));
  return withIndex(
    memory,
    (index) => {
      const found = spellings.flatMap((spelling) => index.withKey(`file ${spelling}`, MOST_READ));
      const cards = [...new Map(found.map((card) => [card.id, card])).values()]
        .filter((card) => isMine(card.project_ids) && faultyFiles(card).some((other) => spellings.includes(other)))
        .sort((a, b) => b.time - a.time);
      const proven = cards.filter(({ id, standing }) => standing === 'proven' && index.history(id).latest !== 'failed');
      return { file, incidents: cards.slice(0, SHOWN), hasMore: cards.length > SHOWN, proven, names: spellings };
    },
    options,
  );
}

/** The bug was in a manifest, a test or a document only if its fix changed no source file. */
export function faultyFiles({ files }: Pick<Card, 'files'>): string[] {
  const source = files.length > 1 ? sourceFiles(files) : files;
  return source.length > 0 ? source : files.filter((file) => !isPaperwork(file));
}

export function renderFileHistory({ cli }: Context, { file, incidents, hasMore }: FileHistory): string {
  const [latest] = incidents;
  if (!latest) return `No past incidents in ${file}.`;
  const lines = incidents.slice(0, 3).map((card) => {
    const cause = card.cause ? `, caused by ${quote(card.cause, 130)}` : '';
    return `- ${card.id} [${STANDING_WORDS[card.standing]}] ${quote(card.title, 90)}${cause}`;
  });
  return [
    `dejabug: ${quote(file, 200)} has had ${hasMore ? 'over ' : ''}${plural(incidents.length, 'bug')}. Take care not to bring ${incidents.length > 1 ? 'one' : 'it'} back.`,
    ...lines,
    `${QUOTED_NOTICE} Full record: ${cli} detail ${latest.id}`,
  ].join('\n');
}

/** A file's history as JSON, in Coding Debugger's format. */
export function fileContextOf(context: Context, history: FileHistory) {
  const incident_ids = history.incidents.map(({ id }) => id);
  const found = incident_ids.length > 0 && { incident_ids, message: renderFileHistory(context, history) };
  return { ok: true, has_incidents: Boolean(found), ...found };
}
