import { version } from '../../../package.json';
import { type Finding, REVIEW_RULES } from '../finding.js';
import type { Review } from '../review.js';
import { linesOf } from './wording.js';

/** SARIF 2.1.0, which code scanning services read. */
export function reviewSarif({ findings, files }: Review): string {
  const ids = [...new Set([...Object.keys(REVIEW_RULES), ...findings.map(({ rule }) => rule)])];
  const rules = ids.map((id) => ({ id, shortDescription: { text: REVIEW_RULES[id] ?? 'A warning of the prover.' } }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: ids.indexOf(finding.rule),
    level: finding.level,
    message: { text: asPlainMessage(linesOf(finding).join('\n')) },
    // GitHub refuses a result with no place, so one about the whole branch goes to its first changed file.
    locations: [finding.file ?? files[0] ?? '.'].map((file) => locate(file, finding)),
    ...(finding.waived && { suppressions: [{ kind: 'external', justification: finding.waived.reason }] }),
  }));
  const run = { tool: { driver: { name: 'dejabug', semanticVersion: version, rules } }, results };
  return JSON.stringify(
    { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] },
    null,
    2,
  );
}

function locate(file: string, { line, text }: Finding) {
  const uri = file.split('/').map(encodeURIComponent).join('/');
  const region = { startLine: line ?? 1, ...(text && { snippet: { text } }) };
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } };
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function asPlainMessage(text: string): string {
  return text.replace(/\\(?=\\*[[\]])|[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}
