import path from 'node:path';
import { loadStoredPatterns } from '../../memory/load.js';
import type { Memory } from '../../memory/location.js';
import { membersOf, type Pattern } from '../../memory/pattern.js';
import { derivedPatternsFolder, recordNames } from '../../memory/sources.js';
import { recordText, removeFiles } from '../../memory/write.js';
import { readText, writeAtomic } from '../../system/files.js';
import type { Index } from '../index/reader.js';
import { describeGroup, withMembers, withOutcomes } from './describe.js';
import { groupAlike } from './group.js';
import { type Member, membersIn } from './member.js';

interface Formed {
  /** The patterns that have no file in `patterns/`. */
  fresh: Pattern[];
  /** Each pattern that has one, as it is there and with the incidents that have joined it since. */
  stored: { original: Pattern; grown: Pattern }[];
}

interface FormOptions {
  minIncidents?: number;
  /** The least cosine similarity within a group. */
  least?: number;
}

/**
 * Groups similar incidents. A group that shares an incident with a stored pattern joins that pattern; any other large
 * enough group becomes a new one.
 */
export async function formPatterns(memory: Memory, cards: Member[], options: FormOptions = {}): Promise<Formed> {
  const stored = loadStoredPatterns(memory).map((original) => ({ original, grown: original }));
  const owners = new Map(stored.flatMap((owner) => membersOf(owner.original).map((id) => [id, owner] as const)));
  const fresh: Pattern[] = [];
  for (const [first, ...rest] of await groupAlike(cards, options)) {
    if (!first) continue;
    const owner = [first, ...rest].map(({ id }) => owners.get(id)).find(Boolean);
    if (owner)
      owner.grown = withMembers(
        owner.grown,
        [first, ...rest].filter(({ id }) => !owners.has(id)),
      );
    else if (rest.length + 1 >= (options.minIncidents ?? 3)) fresh.push(describeGroup([first, ...rest]));
  }
  return { fresh, stored };
}

/**
 * Writes the patterns that the incidents and outcomes imply to a folder outside git, and names the files that changed.
 * A stored pattern that has grown or been used gets a copy there, which is read in its place.
 */
export async function derivePatterns(memory: Memory, index: Index): Promise<string[]> {
  const { fresh, stored } = await formPatterns(memory, membersIn(index));
  const patterns = [
    ...fresh.map((pattern) => withOutcomes(pattern, index.histories)),
    ...stored.flatMap(({ original, grown }) =>
      [withOutcomes(grown, index.histories)].filter((pattern) => pattern !== original),
    ),
  ];
  const folder = derivedPatternsFolder(memory);
  const files = new Map(patterns.map((pattern) => [`${pattern.pattern_id}.json`, recordText(pattern)]));
  const gone = recordNames(folder).filter((name) => !files.has(name));
  removeFiles(gone.map((name) => path.join(folder, name)));
  const changed = [...files].filter(([name, text]) => readText(path.join(folder, name)) !== text);
  for (const [name, text] of changed) writeAtomic(path.join(folder, name), text);
  return [...gone, ...changed.map(([name]) => name)];
}
