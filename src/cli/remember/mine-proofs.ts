import { titleOf } from '../../memory/standing.js';
import type { ProvenHistory } from '../../mining/replay/prove-history.js';
import { quote } from '../../system/quote.js';
import { plural, restInJson } from '../../system/text.js';

const SHOWN = 30;

const STOPPED = {
  budget: 'The time budget is used up. Run the same command again to go on.',
  interrupted: 'Stopped. Run the same command again to go on.',
  cannot_run:
    "Stopped, since none of the newest fixes could be run. Check that the tests pass in your checkout, and give the command with --cmd 'RUNNER {tests}', or a build step with --setup.",
};

/** What `mine --prove` prints. `found` counts the incidents that were new to memory. */
export function renderReplays({ incidents, replays, remaining, stopped }: ProvenHistory, found: number): string {
  const stored = found > 0 ? `Stored ${plural(found, 'new incident')}. ` : '';
  if (replays.length + remaining === 0)
    return `${stored}No fix from git waits for a proof. A larger --days looks further back, and --retry tries the unproven ones again.`;
  const tried = replays.filter(({ status }) => status !== 'no_test');
  const proven = tried.filter(({ status }) => status === 'proven').length;
  const untested = replays.length - tried.length;
  const lines = tried.slice(0, SHOWN).map(({ id, status, reason }) => {
    const title = titleOf(incidents.find(({ incident_id }) => incident_id === id)?.symptom ?? '');
    const line = `${status === 'proven' ? 'PROVEN    ' : 'unverified'}  ${id}  ${quote(title, 80)}`;
    return reason ? `${line}\n  ${quote(reason, 500)}` : line;
  });
  return [
    `${stored}Proved ${proven} of ${plural(tried.length, 'fix', 'fixes')}${untested > 0 ? `; ${untested} more came with no test` : ''}.`,
    ...lines,
    ...restInJson(tried, SHOWN),
    ...(stopped ? [`${plural(remaining, 'fix is', 'fixes are')} left. ${STOPPED[stopped]}`] : []),
  ].join('\n');
}
