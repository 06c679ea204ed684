import { expect, it } from 'vitest';
import { excerptOf } from '../../src/failure/excerpt.js';

it('keeps a failure from the middle of a long run, in place of passing tests and library frames', () => {
  const passing = (from) => Array.from({ length: 300 }, (_, at) => `# group ${from + at}\nok ${from + at} holds`);
  const frame = (file) => `    at run (/app/${file}.js:1:2)`;
  const failure = ['# limits', 'not ok 301 is equal', frame('src/own'), frame('node_modules/a/first')];
  const output = [...passing(0), ...failure, frame('node_modules/a/second'), ...passing(302), '# fail 1'].join('\n');
  expect(excerptOf(output, 2000)).toBe([...failure, '# fail 1', '[600 passing left out]'].join('\n'));
  expect(excerptOf('ok 1 holds\nnot ok 2 breaks', 2000)).toBe('ok 1 holds\nnot ok 2 breaks');
});

it.each([
  [
    '---------|---------|\nFile     | % Stmts | Uncovered Line #s\n---------|---------|\n cart.js |      50 | 3-9\n---------|---------|',
    'Jest: "global" coverage threshold for lines (90%) not met: 50%',
  ],
  [
    '# start of coverage report\n# ------\n# file | line % | uncovered lines\n# cart.js | 50.00 | 3-9\n# ------\n# end of coverage report',
    '# fail 1',
  ],
  [
    '----- coverage: platform linux -----\nName      Stmts   Miss  Cover\n-----------\ncart.py      10      5    50%\n-----------\nTOTAL      10      5    50%',
    '========== 1 failed, 2 passed in 0.1s ==========',
  ],
])('leaves out a coverage table, and keeps the lines on both sides of it: %#', (table, after) => {
  const before = `${'a line that the program printed\n'.repeat(40)}> 3 | expect(total).toBe(2);`;
  expect(excerptOf([before, table, after].join('\n'), 4000)).toBe(`${before}\n[coverage table left out]\n${after}`);
});
