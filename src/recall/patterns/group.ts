import { sourceFiles } from '../../system/file-roles.js';
import { yieldIfBusy } from '../../system/yield.js';
import { type Card, isMined } from '../index/card.js';
import { wordsOf } from '../query/words.js';
import { explained } from './explained.js';

/** How alike incidents must be to form a pattern, as a cosine. */
export const ALIKE = 0.25;
/** A lower share of `ALIKE` is enough when all members have this many distinctive words in common. */
const WITH_CORE = { share: 0.6, words: 2 };

/** An incident's distinctive words, as a unit vector. */
interface Profile {
  card: Card;
  all: Map<string, number>;
  /** The words of its cause and fix alone, since similar symptoms with unrelated causes are no pattern. */
  remedy: Map<string, number>;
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
/** Weights relative to a word of the cause or fix. Tags were chosen to classify the bug, so they count most. */
const WEIGHT = { title: 0.8, tags: 1.2, tagsInRemedy: 0.5 };

/** Sorts incidents that have a cause into groups that are alike in it, each oldest first. Their category plays no part. */
export async function groupAlike(cards: Card[], options: { least?: number } = {}): Promise<Card[][]> {
  const profiles = makeProfiles(explained(cards).sort(oldestFirst));
  const byWord = new Map<string, { profile: Profile; weight: number }[]>();
  const keyWords = profiles.map(({ all }) => [...all].sort((a, b) => b[1] - a[1]).slice(0, KEY_WORDS));
  // In the second round an early incident can meet later ones, and those still in no pattern get a lower bar.
  for (const isFirstRound of [true, false]) {
    for (const [at, profile] of profiles.entries()) {
      await yieldIfBusy();
      if (!isFirstRound && profile.group.length > 2) continue;
      const shared = new Map<Profile[], number>();
      for (const [word, weight] of keyWords[at] ?? []) {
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
      const nearest = [...shared]
        .filter(
          ([group, overlap]) =>
            overlap >= LEAST_OVERLAP && group !== profile.group && group.length >= profile.group.length,
        )
        .sort((a, b) => b[1] - a[1])
        .slice(0, COMPARED);
      join(
        profile,
        nearest.map(([group]) => group),
        options.least ?? ALIKE,
        !isFirstRound,
      );
    }
  }
  return [...new Set(profiles.map(({ group }) => group))].map((group) =>
    group.map(({ card }) => card).sort(oldestFirst),
  );
}

const oldestFirst = (a: Card, b: Card) => a.time - b.time || (a.id < b.id ? -1 : 1);

/** Moves an incident to the most similar of these groups, if one is similar enough. */
function join(profile: Profile, groups: Profile[][], least: number, isLenient: boolean): void {
  const bar = least * (isLenient ? WITH_CORE.share : 1);
  let best = { likeness: bar, group: profile.group };
  for (const group of groups) {
    const founders = group.slice(0, FOUNDERS);
    const mean = (part: 'all' | 'remedy') =>
      founders.reduce((sum, other) => sum + cosine(profile[part], other[part]), 0) / founders.length;
    const likeness = mean('all');
    if (likeness < best.likeness || mean('remedy') < bar * REMEDY_SHARE) continue;
    const core = [...profile.all.keys()].filter((stem) => founders.every(({ all }) => all.has(stem)));
    const members = [profile, ...founders].map(({ card }) => card);
    const isEnough = members.some(isMined)
      ? likeness >= least && core.length >= WITH_CORE.words && shareFile(members)
      : core.length >= (likeness >= least ? 1 : WITH_CORE.words);
    if (isEnough) best = { likeness, group };
  }
  if (best.group === profile.group) return;
  profile.group.splice(profile.group.indexOf(profile), 1);
  profile.group = best.group;
  best.group.push(profile);
}

/** A commit's prose is loose, and a project's commits share its vocabulary, so mined records need this too. */
function shareFile([first, ...others]: Card[]): boolean {
  return sourceFiles(first?.files ?? []).some((file) => others.every(({ files }) => files.includes(file)));
}

function makeProfiles(cards: Card[]): Profile[] {
  const stemsOf = (text: string) =>
    new Set(wordsOf(text).flatMap((word) => (word.isCommon || /^\d/.test(word.stem) ? [] : word.stem)));
  const parts = cards.map((card) => ({
    card,
    remedy: stemsOf(`${card.cause} ${card.fix}`),
    title: stemsOf(card.title),
    tags: stemsOf(card.tags.join(' ')),
  }));
  const counts = new Map<string, number>();
  for (const { remedy, title, tags } of parts)
    for (const stem of new Set([...remedy, ...title, ...tags])) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  // A smoothed IDF. Patterns are made of words that a few incidents share, so up to four count as much as one.
  const rarity = (stem: string) => Math.log((cards.length + 20) / (Math.max(counts.get(stem) ?? 0, 4) + 10));
  const vector = (...fields: [stems: Set<string>, weight: number][]) => {
    const weights = new Map<string, number>();
    for (const [stems, weight] of fields)
      for (const stem of stems) weights.set(stem, (weights.get(stem) ?? 0) + weight * rarity(stem));
    // Words that every record has give a very short vector, which must not be scaled up to unit length.
    const length = Math.max(0.5, Math.hypot(...weights.values()));
    for (const [stem, weight] of weights) weights.set(stem, weight / length);
    return weights;
  };
  return parts.map(({ card, remedy, title, tags }) => {
    const profile: Profile = {
      card,
      all: vector([remedy, 1], [title, WEIGHT.title], [tags, WEIGHT.tags]),
      remedy: vector([remedy, 1], [tags, WEIGHT.tagsInRemedy]),
      group: [],
    };
    profile.group.push(profile);
    return profile;
  });
}

function cosine(a: Map<string, number>, b: Map<string, number>): number {
  let sum = 0;
  a.forEach((weight, stem) => {
    sum += weight * (b.get(stem) ?? 0);
  });
  return sum;
}
