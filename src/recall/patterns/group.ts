import { sourceFiles } from '../../system/file-roles.js';
import { yieldIfBusy } from '../../system/yield.js';
import { isMined } from '../index/card.js';
import { distinctiveStems, explained } from './explained.js';
import type { Member } from './member.js';
import { Vectors } from './vectors.js';

/** How alike incidents must be to form a pattern, as a cosine. */
export const ALIKE = 0.25;
/** A lower share of `ALIKE` is enough when all members have this many distinctive words in common. */
const WITH_CORE = { share: 0.6, words: 2 };

interface Profile {
  card: Member;
  /** Its number among the vectors. */
  at: number;
  group: Profile[];
}

// To keep grouping linear, an incident's 10 weightiest words each lead to the last 12 incidents with that word, and
// only the 4 groups with the most overlap are compared with it in full.
const KEY_WORDS = 10;
const PER_WORD = 12;
const COMPARED = 4;
const LEAST_OVERLAP = 0.005;
/** A newcomer is compared with a group's first members only, so that the group cannot drift to another subject. */
const FOUNDERS = 4;
/** The cause and fix alone must reach this share of the required similarity. */
const REMEDY_SHARE = 0.4;

/** Sorts incidents that have a cause into groups that are alike in it, each oldest first. Their category plays no part. */
export async function groupAlike(cards: Member[], options: { least?: number } = {}): Promise<Member[][]> {
  const members = explained(cards).sort(oldestFirst);
  const vectors = new Vectors(members);
  const profiles = members.map((card, at): Profile => ({ card, at, group: [] }));
  for (const profile of profiles) profile.group = [profile];
  const byWord = new Map<number, { profile: Profile; weight: number }[]>();
  // In the second round an early incident can meet later ones, and those still in no pattern get a lower bar.
  for (const isFirstRound of [true, false]) {
    for (const profile of profiles) {
      await yieldIfBusy();
      if (!isFirstRound && profile.group.length > 2) continue;
      const shared = new Map<Profile[], number>();
      for (const { word, weight } of vectors.keyWords(profile.at, KEY_WORDS)) {
        const others = byWord.get(word) ?? [];
        for (const other of others) {
          const { group } = other.profile;
          shared.set(group, (shared.get(group) ?? 0) + (weight * other.weight) / Math.min(group.length, PER_WORD));
        }
        if (!isFirstRound) continue;
        if (others.push({ profile, weight }) > PER_WORD) others.shift();
        byWord.set(word, others);
      }
      // An incident moves only to a group that is at least as large as its own.
      const nearest: { group: Profile[]; overlap: number }[] = [];
      shared.forEach((overlap, group) => {
        if (overlap >= LEAST_OVERLAP && group !== profile.group && group.length >= profile.group.length)
          nearest.push({ group, overlap });
      });
      const groups = nearest
        .sort((a, b) => b.overlap - a.overlap)
        .slice(0, COMPARED)
        .map(({ group }) => group);
      join(profile, groups, { vectors, least: options.least ?? ALIKE, isLenient: !isFirstRound });
    }
  }
  return [...new Set(profiles.map(({ group }) => group))].map((group) =>
    group.map(({ card }) => card).sort(oldestFirst),
  );
}

const oldestFirst = (a: Member, b: Member) => a.time - b.time || (a.id < b.id ? -1 : 1);

/** Moves an incident to the most similar of these groups, if one is similar enough. */
function join(
  profile: Profile,
  groups: Profile[][],
  terms: { vectors: Vectors; least: number; isLenient: boolean },
): void {
  const { vectors, least, isLenient } = terms;
  const bar = least * (isLenient ? WITH_CORE.share : 1);
  let best = { likeness: bar, group: profile.group };
  for (const group of groups) {
    const founders = group.slice(0, FOUNDERS);
    const others = founders.map(({ at }) => at);
    const likeness = vectors.meanCosine(profile.at, others, 'all');
    if (likeness < best.likeness || vectors.meanCosine(profile.at, others, 'remedy') < bar * REMEDY_SHARE) continue;
    const core = vectors.countShared(profile.at, others);
    const members = [profile, ...founders].map(({ card }) => card);
    const isEnough = members.some(isMined)
      ? likeness >= least && core >= WITH_CORE.words && shareSubject(members)
      : core >= (likeness >= least ? 1 : WITH_CORE.words);
    if (isEnough) best = { likeness, group };
  }
  if (best.group === profile.group) return;
  profile.group.splice(profile.group.indexOf(profile), 1);
  profile.group = best.group;
  best.group.push(profile);
}

/**
 * Whether all have a source file in common, and a word in their titles. A commit's prose is loose and full of examples,
 * and a project's commits share its vocabulary, so mined records need this too.
 */
function shareSubject(members: Member[]): boolean {
  const haveInCommon = ([first = [], ...others]: string[][]) =>
    first.some((item) => others.every((items) => items.includes(item)));
  return (
    haveInCommon(members.map(({ files }) => sourceFiles(files))) &&
    haveInCommon(members.map(({ title }) => distinctiveStems(title)))
  );
}
