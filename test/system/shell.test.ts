import { expect, test } from 'vitest';
import { splitCommands, unchain } from '../../src/system/shell.js';

test.each([
  ['npm test 2>&1 | tail -5', ['npm test 2>&1', '| tail -5']],
  ['(cd api &&\n  npm test); echo "a; b"', ['cd api', '&& npm test', '; echo "a; b"']],
  ["# it's slow\nmake \\\ntest || true\n", ['make  test', '|| true']],
  ['find . \\( -name a \\) -exec rm {} \\;', ['find . \\( -name a \\) -exec rm {} \\;']],
  ['jest $(ls | head -1) &', ['jest $(ls | head -1)']],
  ["cat > a.js <<'EOF'\nx; y\nEOF\nnode a.js", ['node a.js']],
])('%j is split into its commands', (line, expected) => {
  expect(splitCommands(line).map(({ operator, text }) => `${operator} ${text}`.trim())).toEqual(expected);
});

test('words lose their quotes, and redirections are not words', () => {
  const [{ words }] = splitCommands(`jest -t "it's here" --a='b c' a#b > "my log" 2>&1`);
  expect(words).toEqual(['jest', '-t', "it's here", '--a=b c', 'a#b']);
});

test('unchaining leaves quoted text alone', () => {
  expect(unchain('a&&b && node -e "x && y"')).toBe('a;b ; node -e "x && y"');
});
