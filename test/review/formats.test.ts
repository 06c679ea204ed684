import { expect, test } from 'vitest';
import { reviewAnnotations } from '../../src/review/formats/github.js';
import { reviewMarkdown } from '../../src/review/formats/markdown.js';
import { reviewSarif } from '../../src/review/formats/sarif.js';
import { reviewText } from '../../src/review/formats/text.js';

const MARKUP = '[a](http://b.example) <img src=x> @team {0} 100%\n::error::made up \u001b[31m';
const FINDING = {
  rule: 'undone_fix',
  level: 'warning',
  message: 'This undoes a fix.',
  file: 'src/a, b:#1.js',
  line: 3,
  text: 'return `<b>`;',
  incident: { id: 'INC_1', cause: MARKUP, fix: '' },
  waived: { reason: 'On purpose', commit: 'c'.repeat(40), author: 'Test' },
};
const REVIEW = {
  status: 'warned',
  findings: [FINDING],
  base: 'main ##[error]',
  base_commit: 'b'.repeat(40),
  files: ['a.js'],
};

test.each([reviewText, reviewMarkdown, reviewAnnotations, reviewSarif])(
  '%o shows the waiver, and no escape sequence or forged line',
  (render) => {
    const output = render(REVIEW);
    expect(output).toContain('Waived by Test in cccccccccccc: On purpose');
    expect(output).not.toMatch(/^\s*::error|\[31m/m);
  },
);

test('in Markdown, quoted text makes no link, mention or HTML', () => {
  const prose = reviewMarkdown(REVIEW).replace(/(`+).+?\1(?!`)/g, '');
  expect(prose).toContain('\\[a\\]');
  expect(prose).not.toMatch(/<|@|http/);
});

test('Markdown fits a comment, and says what it left out', () => {
  const markdown = reviewMarkdown({ ...REVIEW, findings: Array(1000).fill(FINDING) });
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/\d+ more are left out/);
});

test('an annotation is one line, with its properties and message escaped', () => {
  const [annotation, verdict, ...rest] = reviewAnnotations(REVIEW).split('\n');
  expect(annotation).toMatch(
    /^::warning file=src\/a%2C b%3A#1.js,line=3,title=dejabug undone_fix::This undoes a fix.%0A.* 100%25 /,
  );
  expect([verdict.includes('##['), rest]).toEqual([false, []]);
});

test('SARIF has a rule and a place for each result, and no link or placeholder in its text', () => {
  const whole = { rule: 'flaky_test', level: 'note', message: 'x', file: null, line: null };
  const [{ tool, results }] = JSON.parse(reviewSarif({ ...REVIEW, findings: [FINDING, whole] })).runs;
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(['undone_fix', 'flaky_test']);
  expect(results.map(({ locations }) => locations[0].physicalLocation)).toMatchObject([
    { artifactLocation: { uri: 'src/a%2C%20b%3A%231.js' }, region: { startLine: 3 } },
    { artifactLocation: { uri: 'a.js' } },
  ]);
  expect(results[0].message.text).toMatch(/\\\[a\\\].* \{\{0\}\} /);
  expect(results[0].suppressions).toEqual([{ kind: 'external', justification: 'On purpose' }]);
});
