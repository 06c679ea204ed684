import type { Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { oneLine } from '../system/text.js';
import type { Finding } from './finding.js';

/** A line such as `Dejabug-Waive: weakened_test test/a.js -- the feature was removed` in a commit message. */
export interface Waiver {
  /** Empty if the line cannot be read. */
  rule: string;
  /** A file, a folder or an incident's id. Without one, the waiver covers every finding of its rule. */
  target?: string;
  reason: string;
  commit: string;
  author: string;
}

export const WAIVER_KEY = 'Dejabug-Waive';
/** A squashed commit holds its trailers in the middle of the message. Indented lines continue a trailer. */
const TRAILER = new RegExp(`^[ \\t]*${WAIVER_KEY}r?:(.*(?:\\n[ \\t]+(?!${WAIVER_KEY})\\S.*)*)`, 'gim');
const PARTS = /^([a-z_]+)(?: (.+?))??(?: --| [-–—]|:) (.*\p{L}.*)$/u;
const LOWERED = { error: 'warning', warning: 'note', note: 'note' } as const;

export async function readWaivers(repository: Repository, base: Snapshot, head: Snapshot): Promise<Waiver[]> {
  const args = ['log', '-z', '--format=%H%n%an%n%B', '-i', `--grep=${WAIVER_KEY}`, `${base}..${head}`];
  return (await repository.fields(args)).flatMap((entry) => {
    const [commit = '', name = ''] = entry.split('\n', 2);
    return [...entry.matchAll(TRAILER)].map(([, value = '']) => {
      const line = oneLine(value, 600);
      const [, rule = '', target, reason = line] = PARTS.exec(line) ?? [];
      return { rule, target, reason, commit, author: oneLine(name, 60) };
    });
  });
}

export function findWaiver(waivers: Waiver[], { rule, file, incident }: Finding): Waiver | undefined {
  const covers = (target: string) => target === incident?.id || `${file}/`.startsWith(target.replace(/\/?$/, '/'));
  return waivers.find((waiver) => waiver.rule === rule && (!waiver.target || covers(waiver.target)));
}

/** Lowers each waived finding by one level, and adds a finding for each waiver that is not understood or not needed. */
export function applyWaivers(findings: Finding[], waivers: Waiver[]): Finding[] {
  const unused = new Set(waivers);
  const judged = findings.map((finding): Finding => {
    const waiver = findWaiver(waivers, finding);
    if (!waiver) return finding;
    unused.delete(waiver);
    const { reason, commit, author } = waiver;
    return { ...finding, level: LOWERED[finding.level], waived: { reason, commit, author } };
  });
  return [...judged, ...[...unused].map(describeUnused)];
}

function describeUnused({ rule, target, reason, commit }: Waiver): Finding {
  const subject = `The waiver in ${commit.slice(0, 12)}`;
  const nowhere = { file: null, line: null };
  if (rule) {
    const message = `${subject} matches no finding: ${[rule, target].filter(Boolean).join(' ')} -- ${reason}`;
    return { rule: 'unused_waiver', level: 'note', message, ...nowhere };
  }
  const message = `${subject} is ignored, since it needs a rule and a reason. Write "${WAIVER_KEY}: RULE [FILE] -- why".`;
  return { rule: 'bad_waiver', level: 'warning', message, text: reason, ...nowhere };
}
