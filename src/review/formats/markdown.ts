import { code, inline } from '../../report/markdown.js';
import { fileAndLine } from '../../system/text.js';
import type { Finding } from '../finding.js';
import type { Review } from '../review.js';
import { describeReview, linesOf, suggestWaiver, WAIVER_ADVICE } from './wording.js';

/** A comment on GitHub may have 65,536 characters, and a job summary more. */
const ROOM = 60_000;

/** For a pull request's comment or a job summary. Quoted text cannot add a link, an image, a mention or any HTML. */
export function reviewMarkdown(review: Review): string {
  let used = 0;
  const items = review.findings.map(describeFinding).filter((item) => {
    used += item.length;
    return used < ROOM;
  });
  const rest = review.findings.length - items.length;
  const waiver = suggestWaiver(review);
  const summary = describeReview(review).replace(/^./, (letter) => letter.toUpperCase());
  const blocks = [
    `## dejabug review: ${review.status}`,
    inline(summary),
    review.command_summary && inline(review.command_summary),
    items.join('\n'),
    rest > 0 && `${rest} more are left out here. ${code('dejabug review --json')} lists them all.`,
    waiver && `${WAIVER_ADVICE} ${code(waiver)}`,
  ];
  return blocks.filter(Boolean).join('\n\n');
}

function describeFinding(finding: Finding): string {
  const { file, line, level, rule, text } = finding;
  const [first = '', ...rest] = linesOf(finding).map((it) => inline(it));
  const place = file ? ` at ${code(fileAndLine(file, line))}` : '';
  return [
    `- **${level}** ${code(rule)}${place}: ${first}`,
    ...[...(text ? [code(text)] : []), ...rest].map((it) => `  - ${it}`),
  ].join('\n');
}
