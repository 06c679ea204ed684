import { expect, test } from 'vitest';
import { withoutCoverage } from '../../src/flows/steps/brief.js';

test.each([
  '---------|---------|\nFile     | % Stmts | Uncovered Line #s\n---------|---------|\n cart.js |      50 | 3-9\n---------|---------|',
  '# start of coverage report\n# ------\n# file | line % | uncovered lines\n# cart.js | 50.00 | 3-9\n# ------\n# end of coverage report',
  '----- coverage: platform linux -----\nName      Stmts   Miss  Cover\n-----------\ncart.py      10      5    50%\n-----------\nTOTAL      10      5    50%',
])('a coverage table is taken out of the output, and what surrounds it stays: %#', (table) => {
  const [before, after] = ['> 3 | expect(total).toBe(2);\n    at cart.test.js:3', 'Tests: 1 failed'];
  expect(withoutCoverage([before, table, after].join('\n'))).toBe(`${before}\n${after}`);
});
