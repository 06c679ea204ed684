// What every format says, as plain text. Each format escapes it in its own way.
import { oneLine, plural } from '../../system/text.js';
import type { Finding, Level } from '../finding.js';
import type { Review } from '../review.js';
import { WAIVER_KEY } from '../waivers.js';

export function describeReview({ findings, files, base, base_commit }: Review): string {
  const counts = (['error', 'warning', 'note'] as Level[])
    .map((level) => [level, findings.filter((finding) => finding.level === level).length] as const)
    .flatMap(([level, count]) => (count > 0 ? plural(count, level) : []));
  const waived = findings.filter(({ waived }) => waived).length;
  const since = base_commit.startsWith(base)
    ? base_commit.slice(0, 12)
    : `${oneLine(base, 100)} (${base_commit.slice(0, 12)})`;
  const found = `${counts.join(', ') || 'no findings'}${waived > 0 ? ` (${waived} waived)` : ''}`;
  return files.length + findings.length === 0
    ? `nothing has changed since ${since}.`
    : `${found} in ${plural(files.length, 'file')} changed since ${since}.`;
}

/** The lines that follow a finding's message. */
function detailsOf({ incident, waived }: Finding): string[] {
  return [
    incident?.cause && `Cause: ${incident.cause}`,
    incident?.fix && `Fix: ${incident.fix}`,
    incident && `Record: dejabug detail ${incident.id}`,
    waived && `Waived by ${waived.author} in ${waived.commit.slice(0, 12)}: ${waived.reason}`,
  ].flatMap((line) => (line ? oneLine(line, 700) : []));
}

/** The message and its details, one to a line. */
export function linesOf(finding: Finding): string[] {
  return [
    ...finding.message
      .split('\n')
      .slice(0, MOST_LINES)
      .map((line) => oneLine(line, 700)),
    ...detailsOf(finding),
  ].filter(Boolean);
}

/** A message may quote the output of a setup command. */
const MOST_LINES = 20;

/** The trailer that would waive the gravest finding that a person could have meant. */
export function suggestWaiver({ findings }: Review): string | undefined {
  const finding = findings.find(
    ({ level, waived, file, rule }) => level !== 'note' && !waived && file && rule !== 'command_fails',
  );
  return finding && `${WAIVER_KEY}: ${finding.rule} ${oneLine(finding.file ?? '', 200)} -- your reason`;
}

export const WAIVER_ADVICE = 'If a finding is intended, say why in a commit message:';
