import { type ParsedOutput, parseOutput } from '../failure/parse.js';
import { showsFailure } from '../failure/shows-failure.js';
import type { Memory } from '../memory/location.js';
import { search } from '../recall/search.js';
import { leadingMatch, renderHint } from '../recall/views/render.js';
import { isFirstTime } from './conversation.js';
import type { HookEventOf } from './event.js';
import type { Watch } from './watch.js';

/** Room for the best incident, its pattern, and the known fixes of two more failing tests. */
const MOST_MATCHES = 4;

/** A command's parsed output if it failed, also when a pipe or the host hid its exit code. */
export function failureShownBy(
  memory: Memory,
  { exit, output, command }: HookEventOf<'command'>,
): ParsedOutput | undefined {
  const hasFailed = exit === 'non_zero' ? output.trim() !== '' : exit === 'unknown' && showsFailure(output, command);
  return hasFailed ? parseOutput(output, memory.project) : undefined;
}

export async function failureHint(
  memory: Memory,
  event: HookEventOf<'command'>,
  output: ParsedOutput,
): Promise<{ text: string; shown: Watch['recalled'] }> {
  const result = await search(memory, output, { limit: MOST_MATCHES, forHook: true, stopsAtSame: true });
  const hint = renderHint(result);
  // A run that still fails first in the same way may have gained another known failure.
  const known = result.matches.flatMap(({ id, verdict }) => (verdict === 'KNOWN_FIX' ? id : []));
  const lead = leadingMatch(result.matches);
  const shown = result.matches.filter(
    (match) => match.type === 'incident' && (match === lead || known.includes(match.id)),
  );
  return {
    text: hint && isFirstTime(memory, event, `failure ${output.describe().fingerprint} ${known.sort()}`) ? hint : '',
    shown: shown.map(({ id }) => ({ id, isKnown: known.includes(id) })),
  };
}
