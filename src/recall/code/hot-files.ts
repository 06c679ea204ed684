import type { Memory } from '../../memory/location.js';
import { makeOwnershipTest } from '../../memory/owner.js';
import { tally } from '../../system/collections.js';
import type { Manifest } from '../index/manifest.js';
import { isPresent, knownRenames, presentName } from './renames.js';

const MOST_HOT_FILES = 10;

/** This project's source files with the most of these incidents, by their present names. Call `loadRenames` first. */
export function hotFiles(memory: Memory, incidents: Manifest['latest']): [file: string, count: number][] {
  const isMine = makeOwnershipTest(memory);
  const own = incidents.filter((incident) => isMine(incident.project_ids)).map((incident) => incident.files);
  const hottest = tally(byPresentNames(memory, own).flat()).slice(0, 2 * MOST_HOT_FILES);
  // A deleted file is no longer hot. If none is there, the records name files in some other way, and are believed.
  const existing = hottest.filter(([file]) => isPresent(memory, file));
  return (existing.length > 0 ? existing : hottest).slice(0, MOST_HOT_FILES);
}

function byPresentNames(memory: Memory, lists: string[][]): string[][] {
  const renames = lists.length > 0 ? knownRenames(memory) : '';
  const names = new Map<string, string>();
  for (const file of renames.includes('\t') ? new Set(lists.flat()) : []) {
    const name = presentName(memory, renames, file);
    if (name && !isPresent(memory, file)) names.set(file, name);
  }
  return names.size > 0 ? lists.map((files) => [...new Set(files.map((file) => names.get(file) ?? file))]) : lists;
}
