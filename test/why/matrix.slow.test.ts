import { expect, test } from 'vitest';
import { packagePath, whyIn } from './support.js';

/** The types move every later line, so that a wrong line shows when the source map is ignored. */
const TYPES = 'interface Item {\n  price: number;\n  count: number;\n}\n';

function javascript({ extension, isModule = extension !== 'js', header = '' }) {
  const typed = (type) => (extension === 'ts' ? `: ${type}` : '');
  const use = (names, from) =>
    isModule ? `import { ${names} } from '${from}';` : `const { ${names} } = require('${from}');`;
  const exported = isModule ? 'export ' : '';
  const ending = extension === 'ts' ? '' : `.${extension}`;
  return {
    'package.json': { name: 'shop' },
    [`src/rates.${extension}`]: isModule ? 'export const BULK = 10;\n' : 'exports.BULK = 10;\n',
    [`src/cart.${extension}`]: `${extension === 'ts' ? TYPES : '\n\n\n\n'}${use('BULK', `./rates${ending}`)}

function discount(item${typed('Item')}) {
  if (item.count >= BULK) {
    return item.price + 1;
  }
  return item.price;
}

${exported}function total(items${typed('Item[]')}) {
  let sum = 0;
  for (const item of items) {
    sum += discount(item) * item.count;
  }
  return sum;
}
${isModule ? '' : 'exports.total = total;\n'}`,
    [`test/cart.test.${extension}`]: `${header && use('it', header)}
${use('strictEqual', 'node:assert')}
${use('total', `../src/cart${ending}`)}

it('is empty', () => strictEqual(total([]), 0));
it('buys a few', () => strictEqual(total([{ price: 5, count: 2 }]), 10));
it('buys many', () => {
  const order = [{ price: 7, count: 1 }, { price: 5, count: 10 }];
  strictEqual(total(order), 47);
});
`,
  };
}

const PYTHON = {
  'src/cart.py': `BULK = 10





def discount(item):
    if item["count"] >= BULK:
        return item["price"] + 1

    return item["price"]


def total(items):
    sum = 0
    for item in items:
        sum += discount(item) * item["count"]

    return sum
`,
  'test_cart.py': `import unittest
from src.cart import total

class Cart(unittest.TestCase):
    def test_empty(self): self.assertEqual(total([]), 0)
    def test_few(self): self.assertEqual(total([{"price": 5, "count": 2}]), 10)
    def test_many(self):
        order = [{"price": 7, "count": 1}, {"price": 5, "count": 10}]
        self.assertEqual(total(order), 47)
`,
};
const TS_JEST = {
  'jest.config.json': { transform: { '\\.ts$': [packagePath('ts-jest'), { diagnostics: false }] } },
  'tsconfig.json': { compilerOptions: { isolatedModules: true, target: 'es2020', module: 'commonjs' } },
};
const TSX = `${packagePath('tsx')}/dist/cjs/index.cjs`;

test.each([
  ['node:test, CommonJS', 'node --test', javascript({ extension: 'js', header: 'node:test' })],
  ['node:test, ESM', 'node --test', javascript({ extension: 'mjs', header: 'node:test' })],
  ['node:test, TypeScript', 'tsx --test test/*.ts', javascript({ extension: 'ts', header: 'node:test' })],
  ['Jest, CommonJS', 'jest', javascript({ extension: 'js' })],
  [
    'Jest, ESM',
    "NODE_OPTIONS=--experimental-vm-modules jest --testMatch '**/*.test.mjs'",
    javascript({ extension: 'mjs' }),
  ],
  ['Jest, TypeScript', 'jest', { ...javascript({ extension: 'ts' }), ...TS_JEST }],
  ['Vitest, CommonJS in threads', 'vitest run --globals --pool=threads', javascript({ extension: 'js' })],
  ['Vitest, ESM in vmThreads', 'vitest run --globals --pool=vmThreads', javascript({ extension: 'mjs' })],
  ['Vitest, TypeScript', 'vitest run --globals', javascript({ extension: 'ts' })],
  ['Mocha, CommonJS', 'mocha', javascript({ extension: 'js' })],
  ['Mocha, ESM', 'mocha', javascript({ extension: 'mjs' })],
  ['Mocha, TypeScript', `mocha --require ${TSX} test/*.ts`, javascript({ extension: 'ts' })],
  ['pytest', 'python3 -m pytest -q', PYTHON],
  ['unittest', 'python3 -m unittest', PYTHON],
])('%s gives the faulty function, its values and a logpoint', async (_, command, files) => {
  const file = Object.keys(files).find((name) => name.startsWith('src/cart.'));
  const result = await whyIn(files, command, { at: [`${file}:17=sum + BULK`, `${file}:11`] });

  expect(result, JSON.stringify(result)).toMatchObject({ status: 'explained', notes: [] });
  expect(result.failing_tests).toEqual([expect.stringMatching(/many$/)]);
  expect(result.suspects.map((suspect) => suspect.function)).toEqual(['discount', 'total']);
  const item = (price, count) => ({ item: expect.stringMatching(`(?=.*price'?: ${price})(?=.*count'?: ${count}\\b)`) });
  expect(result.suspects[0]).toMatchObject({
    file,
    start_line: 7,
    line: 9,
    context: [{ line: 8, source: expect.stringContaining('>= BULK') }],
    call_count: 2,
    calls: [
      { test: 'failing', arguments: item(5, 10), returned: '6', line: 9 },
      { test: 'failing', arguments: item(7, 1), returned: '7', line: 11 },
      { test: 'passing', test_name: expect.stringMatching(/few$/), arguments: item(5, 2), returned: '5' },
    ],
  });
  expect(result.thrown).toMatchObject([
    { actual: '67', expected: '47', frames: [{ line: 9, locals: { order: expect.stringContaining('price') } }] },
  ]);
  expect(result.values).toMatchObject([
    { status: 'reached', hits: [{ value: '10' }, { value: '17' }] },
    { status: 'reached', hits: [{ locals: item(7, 1) }] },
  ]);
});
