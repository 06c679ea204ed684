import type { History } from '../../memory/history.js';
import { FORMAT_VERSION } from '../../memory/incident.js';
import { membersOf, nameFromSignature, type Pattern } from '../../memory/pattern.js';
import { recordKey } from '../../memory/sources.js';
import { tally } from '../../system/collections.js';
import { digest } from '../../system/hash.js';
import { oneLine } from '../../system/text.js';
import { isVerified } from '../index/card.js';
import { isDistinctive, wordsOf } from '../query/words.js';
import type { Member } from './member.js';

/** What a group of alike incidents, oldest first, has in common. Its id stays the same as it grows. */
export function describeGroup(group: [Member, ...Member[]]): Pattern {
  const [founder] = group;
  const shared = (itemsOf: (card: Member) => string[]) =>
    tally(group.flatMap((card) => [...new Set(itemsOf(card))])).flatMap(([item, count]) =>
      count * 2 > group.length ? item : [],
    );
  const distinctive = (text: string) => wordsOf(text).flatMap((word) => (isDistinctive(word) ? word.text : []));
  const tags = shared((card) => card.tags).slice(0, 10);
  const signature = [
    ...new Set([
      ...shared((card) => distinctive(card.title)),
      ...tags,
      ...shared((card) => distinctive(`${card.cause} ${card.fix}`)),
    ]),
  ].slice(0, 12);
  // The pattern takes its text from one member: one with a fix, then the best verified, then the most typical.
  const worth = (card: Member) =>
    (card.fix ? 1000 : 0) +
    (card.standing === 'proven' ? 200 : isVerified(card) ? 100 : 0) +
    signature.filter((word) => `${card.cause} ${card.fix}`.toLowerCase().includes(word)).length;
  const model = group.reduce((best, card) => (worth(card) > worth(best) ? card : best));
  const otherFixes = [...new Set(group.map(({ fix }) => fix))].filter((fix) => fix && fix !== model.fix).slice(0, 2);
  const unverified = group.filter((card) => !isVerified(card)).length;
  const label =
    founder.category
      .toUpperCase()
      .replace(/[^A-Z0-9]+/g, '_')
      .replace(/^_|_$/g, '')
      .slice(0, 24) || 'GENERAL';
  const blank: Pattern = {
    pattern_id: `PTN_${label}_${digest(founder.id).slice(0, 6).toUpperCase()}`,
    format_version: FORMAT_VERSION,
    name: nameFromSignature(signature) || oneLine(model.title, 80),
    description: model.cause,
    detection_signature: signature,
    applicable_to: [],
    solution_template: [model.fix, ...otherFixes.map((fix) => `Elsewhere: ${fix}`)].join('\n'),
    tags,
    related_patterns: [],
    caveats: [
      'Drawn from incidents with alike causes. Check that the cause holds before you apply the fix.',
      ...(unverified > 0 ? [`${unverified} of its first ${group.length} fixes were not verified.`] : []),
      ...[...new Set(group.flatMap((card) => card.ruled_out ?? []))]
        .slice(0, 3)
        .map((guess) => `Ruled out before: ${guess}`),
    ],
    usage_history: { total_uses: 0, successful_uses: 0, by_agent: {}, recent_incidents: [] },
    success_rate: 0,
    last_used: 0,
    incident_ids: [],
  };
  return withMembers(blank, group);
}

/** Each new member whose fix was verified is a successful use. Nobody is known to have tried the others. */
export function withMembers(pattern: Pattern, cards: Member[]): Pattern {
  const members = new Set(membersOf(pattern));
  const joining = cards.filter(({ id }) => !members.has(id));
  if (joining.length === 0) return pattern;
  const ids = [...members, ...joining.map(({ id }) => id)];
  const grown = {
    ...pattern,
    incident_ids: ids,
    usage_history: { ...pattern.usage_history, recent_incidents: ids.slice(-5).reverse() },
  };
  return withUses(grown, {
    uses: joining.filter(isVerified).length,
    successes: joining.filter(isVerified).length,
    at: joining.at(-1)?.time ?? 0,
  });
}

/** Each outcome of the pattern or of a member is a use too. A fix that needed changes is half a success. */
export function withOutcomes(pattern: Pattern, histories: Map<string, History>): Pattern {
  const sums = { uses: 0, successes: 0, at: 0 };
  for (const { worked, modified, failed, active_at } of [recordKey(pattern.pattern_id), ...membersOf(pattern)].flatMap(
    (id) => histories.get(id) ?? [],
  )) {
    sums.uses += worked + modified + failed;
    sums.successes += worked + modified / 2;
    sums.at = Math.max(sums.at, active_at);
  }
  return sums.uses > 0 ? withUses(pattern, sums) : pattern;
}

function withUses(pattern: Pattern, { uses, successes, at }: { uses: number; successes: number; at: number }): Pattern {
  const total_uses = pattern.usage_history.total_uses + uses;
  const successful_uses = pattern.usage_history.successful_uses + successes;
  return {
    ...pattern,
    usage_history: { ...pattern.usage_history, total_uses, successful_uses },
    success_rate: Math.min(1, successful_uses / (total_uses || 1)),
    last_used: Math.max(pattern.last_used, at),
  };
}
