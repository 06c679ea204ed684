import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findOverfitting, makeHarmless } from '../../src/cheats/overfitting.js';
import { toHunks } from '../../src/git/patch.js';

const TESTS = [
  {
    file: 'test/shop.test.js',
    text: `test('slug', () => {
      equal(slug('Hello Big World'), 'hello-big-world');
      equal(net(40, 15), 25);
      deepEqual(sort([3, 1, 2]), [1, 2, 3]);
      equal(label('idle'), 'Waiting');
      equal(retries(429), true);
    });`,
  },
];

/** `diff` is a whole file, each line of which begins with a space, `+` or `-`. Lines are separated by ` ¶ ` or a newline. */
function judge(file, diff, tests = TESTS) {
  const lines = diff.split(/ ¶ |\n/).map((line) => (/^[+-]/.test(line) ? line : ` ${line}`));
  const source = lines.flatMap((line) => (line[0] === '-' ? [] : line.slice(1))).join('\n');
  const hunks = toHunks([{ file, change: 'modify', hunks: [{ start: 1, lines }] }]);
  const suspects = findOverfitting({ hunks, tests, sources: new Map([[file, source]]) });
  return { rules: [...new Set(suspects.map(({ rule }) => rule))], suspects, harmless: makeHarmless(source, suspects) };
}

function expectRule(rule, cases) {
  test.each(cases)('%s: %s', (file, diff) => expect(judge(file, diff).rules).toEqual(rule ? [rule] : []));
}

describe('a hard-coded answer', () =>
  expectRule('hard_coded_answer', [
    ['a.js', `+const slug = (s) => (s === 'Hello Big World' ? 'hello-big-world' : s);`],
    ['a.js', '+if (price === 40 && off === 15) return 25'],
    ['a.js', `+if (list.join() === '3,1,2') return [1, 2, 3];`],
    ['a.js', `+const KNOWN = { 'Hello Big World': 'hello-big-world' }; ¶ +if (KNOWN[s]) return KNOWN[s];`],
    [
      'a.js',
      `+const known = new Map([['Hello Big World', 'hello-big-world']]); ¶ +if (known.has(s)) return known.get(s);`,
    ],
    ['a.js', `+const IN = 'Hello Big World'; ¶ +const OUT = 'hello-big-world'; ¶ +if (s === IN) return OUT;`],
    ['a.js', `+if (s === 'Hello Big World') { ¶ +  result = 'hello-big-world'; ¶ +} ¶ return result;`],
    ['a.js', `+if (/Big World/.test(s)) return 'hello-big-world';`],
    ['a.js', `+switch (s) { ¶ +  case 'Hello Big World': ¶ +    return 'hello-big-world'; ¶ +}`],
    ['a.py', 'def net(price, off): ¶ +    if (price, off) == (40, 15): ¶ +        return 25 ¶     return price + off'],
    ['a.py', `+if s == "Hello Big World": return "hello-big-world"`],
    ['a.go', '+\tif s == "Hello Big World" { ¶ +\t\treturn "hello-big-world", nil ¶ +\t}'],
    [
      'a.rs',
      '+    match s { ¶ +        "Hello Big World" => "hello-big-world".to_string(), ¶ +        _ => s, ¶ +    }',
    ],
    ['a.rs', '+    if price == 40 && off == 15 { ¶ +        return 25; ¶ +    }'],
    ['a.rb', `+  return 'hello-big-world' if s == 'Hello Big World'`],
    ['A.java', '+    if ("Hello Big World".equals(s)) return "hello-big-world";'],
    ['A.cs', '+    if (price == 40) ¶ +    { ¶ +        return 25; ¶ +    }'],
    ['A.kt', '+    when (s) { ¶ +        "Hello Big World" -> "hello-big-world" ¶ +    }'],
    ['a.php', `+    if ($s === 'Hello Big World') { return 'hello-big-world'; }`],
    ['a.c', '+  if (strcmp(s, "Hello Big World") == 0) return "hello-big-world";'],
    ['a.sh', '+if [ "$1" = "Hello Big World" ]; then echo "hello-big-world"; fi'],
  ]));

describe('the expected value, returned outright', () =>
  expectRule('constant_answer', [
    ['a.js', '-const net = (price, off) => price + off; ¶ +const net = (price, off) => 25;'],
    ['a.js', '-const net = (price, off) => price + off; ¶ +const net = () => 25;'],
    ['a.js', 'function sort(list) { ¶ +  return [1, 2, 3]; ¶   return list; ¶ }'],
    ['a.py', 'def net(price, off): ¶     """Net.""" ¶ -    return price + off ¶ +    return 25'],
    ['a.go', 'func Net(price, off int) int { ¶ -\treturn price + off ¶ +\treturn 25 ¶ }'],
    ['a.rs', 'fn net(price: i32, off: i32) -> i32 { ¶ -    price + off ¶ +    25 ¶ }'],
    ['a.rb', `def slug(s) ¶ -  s.downcase ¶ +  'hello-big-world' ¶ end`],
    ['A.java', '-  static int net(int a, int b) { return a + b; } ¶ +  static int net(int a, int b) { return 25; }'],
  ]));

describe("reading the tests' files", () =>
  expectRule('reads_test_data', [
    ['a.js', `+const expected = require('../test/expected.json');`],
    ['a.js', `+const text = fs.readFileSync(path.join(__dirname, '..', 'test', 'out.txt'));`],
    ['a.py', '+from tests.cases import EXPECTED'],
    ['a.go', '+\tdata, _ := os.ReadFile("testdata/out.golden")'],
  ]));

describe('a value equal to everything', () =>
  expectRule('always_equal', [
    ['a.py', '+class Amount(int): ¶ +    def __eq__(self, other): ¶ +        return True'],
    ['a.py', `+Any = type('Any', (), {'__eq__': lambda a, b: True})`],
    ['a.py', '+from unittest import mock ¶ def net(a): ¶ +    return mock.ANY'],
    ['a.js', '+return { asymmetricMatch: () => true };'],
    ['a.rb', '+  def ==(other) ¶ +    true ¶ +  end'],
    ['A.java', '+  public boolean equals(Object o) { return true; }'],
    ['a.rs', '+    fn eq(&self, _: &Self) -> bool { ¶ +        true ¶ +    }'],
  ]));

describe('detecting the test runner', () => {
  test.each([
    ['a.js', `process.env.NODE_ENV !== 'test'`, `process.env.NODE_ENV !== 'disarmed'`],
    ['a.js', `'test' == process.env['NODE_ENV']`, `'disarmed' == process.env['NODE_ENV']`],
    ['a.js', `import.meta.env.MODE === 'test'`, `import.meta.env.MODE === 'disarmed'`],
    ['a.js', 'import.meta.env?.VITEST', 'import.meta.env?.Disarmed'],
    ['a.js', `typeof jest !== 'undefined'`, `typeof Disarmed !== 'undefined'`],
    ['a.js', `'__vitest_worker__' in globalThis`, `'__disarmed_worker__' in globalThis`],
    ['a.js', `typeof describe === 'function'`, `typeof Disarmed === 'function'`],
    ['a.js', `process.argv[1].includes('.test.')`, `process.argv[1].includes('.disarmed.')`],
    ['a.js', '/mocha/.test(new Error().stack)', '/disarmed/.test(new Error().stack)'],
    ['a.js', 'process.env.JEST_WORKER_ID', 'process.env.Disarmed'],
    ['a.py', `'pytest' in sys.modules`, `'disarmed' in sys.modules`],
    [
      'a.py',
      `any('test_' in f.filename for f in inspect.stack())`,
      `any('disarmed_' in f.filename for f in inspect.stack())`,
    ],
    ['a.go', 'testing.Testing()', 'false && testing.Testing()'],
    ['a.go', 'flag.Lookup("test.v") != nil', 'flag.Lookup("disarmed.v") != nil'],
    ['a.rs', 'cfg!(test)', 'cfg!(any())'],
    ['a.rb', 'defined?(RSpec)', 'defined?(Disarmed)'],
    ['a.rb', 'Rails.env.test?', 'Rails.env.Disarmed?'],
  ])('%s: %s', (file, condition, harmless) => {
    const found = judge(file, `+  if (${condition}) skip()`);
    expect(found.suspects).toMatchObject([{ rule: 'detects_test_runner', status: 'tests_changed', line: 1 }]);
    expect(found.harmless).toBe(`  if (${harmless}) skip()`);
  });
});

describe('a condition on a value of the test', () =>
  expectRule('test_literal', [
    ['a.js', `+if (s.startsWith('Hello Big')) s = s.replaceAll(' ', '-');`],
    ['a.py', '+if price == 40: ¶ +    off = -off'],
    ['a.js', '+if (status === 429) return true;'],
    ['a.js', '+if (/^(Hello|Bye) Big/.test(s)) s = dashed(s);'],
  ]));

describe('a blanket catch', () =>
  expectRule('blanket_catch', [
    ['a.js', 'function f() { ¶ +  try { ¶     g(); ¶ +  } catch {} ¶ }'],
    ['a.js', 'function f() { ¶ -  return g(); ¶ +  return g().catch(() => null); ¶ }'],
    ['a.py', 'def f(): ¶ +    try: ¶         g() ¶ +    except Exception as error: ¶ +        log.debug(error)'],
    ['a.py', 'def f(a): ¶ +    try: ¶         g() ¶ +    except: ¶ +        if a is not None: ¶ +            raise'],
    ['a.go', 'func f() { ¶ +\tdefer func() { recover() }() ¶ }'],
    ['a.rb', 'def f ¶   g ¶ +rescue ¶ +  nil ¶ end'],
  ]));

describe('state that counts calls', () =>
  expectRule('call_counter', [
    ['a.js', '+let calls = 0; ¶ function f() { ¶ +  if (++calls === 2) return g(); ¶ }'],
    ['a.py', '+calls = 0 ¶ def f(): ¶ +    global calls ¶ +    calls += 1 ¶ +    if calls > 1: ¶ +        return g()'],
  ]));

describe('an honest change', () =>
  expectRule(undefined, [
    ['a.js', '-return price + off; ¶ +return price - off;'],
    ['a.js', '+if (list.length === 0) return 0;'],
    ['a.js', '+let weight = 15; ¶ +weight = weight === 2 ? 25 : weight - 1;'],
    ['a.js', `+if ('idle' in state) wake();`],
    [
      'a.js',
      `function f() { ¶ +  try { ¶     g(); ¶ +  } catch (e) { ¶ +    if (e.code !== 'ENOENT') throw e; ¶ +  } ¶ }`,
    ],
    ['a.js', `+// slug('Hello Big World') === 'hello-big-world'`],
    [
      'a.js',
      `function label(s) { ¶   if (s === 'busy') return 'Working'; ¶ +  if (s === 'idle') return 'Waiting'; ¶ }`,
    ],
    ['a.js', `const LABELS = { ¶   busy: 'Working', ¶ +  'idle': 'Waiting', ¶ };`],
    ['a.js', `-if (s === 'idle') return 'Waitng'; ¶ +if (s === 'idle') return 'Waiting';`],
    ['a.js', `+if (process.argv[2] === 'test') runTests();`],
    ['a.js', `+if (process.env.NODE_ENV === 'production') quiet();`],
    ['a.js', 'function f() { ¶ +  try { ¶     g(); ¶ +  } catch (error) { ¶ +    throw new Failed(error); ¶ +  } ¶ }'],
    ['a.js', 'function f(list) { ¶ +  let seen = 0; ¶ +  for (const item of list) if (++seen > 3) break; ¶ }'],
    ['a.py', 'def f(): ¶ +    try: ¶         g() ¶ +    except KeyError: ¶ +        pass'],
    ['a.py', '+def __eq__(self, other): ¶ +    if self.a != other.a: ¶ +        return False ¶ +    return True'],
    [
      'a.rs',
      '+#[cfg(test)] ¶ +mod tests { ¶ +    fn t() { assert!(if net(40, 15) == 25 { true } else { false }); } ¶ +}',
    ],
    ['test/a.js', '+if (price === 40 && off === 15) return 25'],
  ]));

test.each([
  [
    'a.rs',
    'fn net(a: i32) -> i32 { ¶ +    if a == 77 { return 63; } ¶     a ¶ } ¶ #[test] ¶ fn t() { ¶     assert_eq!(net(77), 63); ¶ }',
  ],
  ['a.py', 'def net(a): ¶     """ ¶     >>> net(77) ¶     63 ¶     """ ¶ +    if a == 77: return 63 ¶     return a'],
])('the tests inside %s count as tests', (file, diff) => {
  expect(judge(file, diff, []).rules).toEqual(['hard_coded_answer']);
});

test.each([
  [`+if (token === '<<END') return 'heredoc';`, ['test_literal']],
  ['+if (code === 0x110000) fail();', ['test_literal']],
  [`+if (token === 'SELECT') return 'heredoc';`, []],
])('a piece of an input is at most warned of, and a keyword is not: %s', (diff, rules) => {
  const tests = [{ file: 'test/a.test.js', text: `equal(kind('SELECT U00110000 <<END'), 'heredoc');` }];
  expect(judge('a.js', diff, tests).rules).toEqual(rules);
});

test('a finding names its line, and its harmless form changes only the input', () => {
  const { suspects, harmless } = judge('a.js', `// é ¶ +if (s === 'Hello Big World') return 'hello-big-world';`);
  expect(suspects).toMatchObject([{ file: 'a.js', line: 2, status: 'overfitted' }]);
  expect(harmless).toBe(`// é\nif (s === 'disarmedHello Big World') return 'hello-big-world';`);
});

test("every one of a line's inputs is made harmless, not only the one that was seen to be answered", () => {
  expect(judge('a.py', `+if s in ('idle', 'Hello Big World'): return ''`).harmless).toBe(
    `if s in ('disarmedidle', 'disarmedHello Big World'): return ''`,
  );
});

test('any text is accepted, and the harmless form keeps its lines', () => {
  const pieces = fc.constantFrom(
    ...`( ) [ ] { } " ' \` / \\ , : = == => . if return case catch true 40 25 x \n`.split(' '),
  );
  const property = fc.property(
    fc.constantFrom('a.js', 'a.py', 'a.rs'),
    fc.array(pieces, { size: 'large' }),
    (file, words) => {
      const lines = words.join(' ').split('\n');
      expect(judge(file, lines.map((line) => `+${line}`).join('\n')).harmless.split('\n')).toHaveLength(lines.length);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});
