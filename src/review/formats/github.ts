import type { Finding } from '../finding.js';
import type { Review } from '../review.js';
import { describeReview, linesOf } from './wording.js';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' } as const;

/** GitHub Actions' workflow commands, which put each finding beside its line in the pull request. */
export function reviewAnnotations(review: Review): string {
  // The runner also obeys an older form of command, `##[name]`, anywhere in a plain line.
  const verdict = `dejabug review ${review.status}: ${describeReview(review)} ${review.command_summary ?? ''}`;
  return [...review.findings.map(annotate), verdict.replace(/\s+/g, ' ').replaceAll('##[', '## [').trimEnd()].join(
    '\n',
  );
}

function annotate(finding: Finding): string {
  const { file, line, level, rule, text } = finding;
  const properties = Object.entries({ file, line, title: `dejabug ${rule}` })
    .flatMap(([name, value]) => (value ? `${name}=${percentEncode(String(value), /[%\r\n:,]/g)}` : []))
    .join(',');
  const message = [...linesOf(finding), ...(text ? [`> ${text}`] : [])].join('\n');
  return `::${COMMANDS[level]} ${properties}::${percentEncode(message, /[%\r\n]/g)}`;
}

function percentEncode(text: string, special: RegExp): string {
  return text.replace(special, encodeURIComponent);
}
