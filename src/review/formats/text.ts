import { revealHidden } from '../../system/quote.js';
import { fileAndLine, oneLine } from '../../system/text.js';
import type { Finding } from '../finding.js';
import type { Review } from '../review.js';
import { describeReview, linesOf, suggestWaiver, WAIVER_ADVICE } from './wording.js';

/** For a terminal. */
export function reviewText(review: Review): string {
  const waiver = suggestWaiver(review);
  return [
    ...review.findings.map(describeFinding),
    `${review.status.toUpperCase()}: ${describeReview(review)}`,
    review.command_summary && oneLine(review.command_summary, 700),
    waiver && `${WAIVER_ADVICE}\n  ${waiver}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function describeFinding(finding: Finding): string {
  const { file, line, level, rule, text } = finding;
  const [first, ...rest] = linesOf(finding);
  const place = file ? `${fileAndLine(revealHidden(file), line)}: ` : '';
  // No quoted text starts a line, where it could pass for a verdict or for a command to a CI runner.
  return [
    `${level} ${rule}: ${place}${first}`,
    ...[...(text ? [text] : []), ...rest].map((it) => `  | ${it}`),
    '',
  ].join('\n');
}
