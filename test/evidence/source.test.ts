import { expect, test } from 'vitest';
import { chooseSpans } from '../../src/evidence/leads.js';
import { excerptSource } from '../../src/evidence/source.js';
import { openRepository } from '../../src/git/repository.js';
import { takeSnapshot } from '../../src/git/snapshot.js';
import { makeSandbox } from '../support/sandbox.js';

const linesOf = (count, text = 'step();') => `${text}\n`.repeat(count);
const frame = (file, line) => ({ file, line, in_project: true });
const suspect = (file, start_line, line, end_line) => ({ file, start_line, line, end_line });

/** Each part of the excerpt as `file:first-last`. */
async function spansIn(files, frames, suspects, message = '', ...others) {
  const repository = await openRepository(makeSandbox(files).context);
  const snapshot = await takeSnapshot(repository);
  const spans = await chooseSpans(repository, snapshot, [{ failure: { frames, message }, suspects }, ...others]);
  const excerpt = await excerptSource(repository, snapshot, spans);
  return excerpt
    .split(/^--- /m)
    .slice(1)
    .map((part) => {
      const numbers = part.match(/^\d+(?=\| )/gm);
      return `${part.split('\n')[0]}:${numbers[0]}-${numbers.at(-1)}`;
    });
}

test('the likeliest suspect comes first and then the test, and lines that touch are shown once', async () => {
  const files = { 'a.js': linesOf(400), 'a.test.js': linesOf(12) };
  const frames = [frame('a.js', 28), frame('a.js', 29), frame('a.js', 390), frame('a.test.js', 10)];
  const suspects = [suspect('a.js', 20, 28, 30), suspect('a.js', 100, 200, 300)];
  expect(await spansIn(files, frames, suspects)).toEqual(['a.js:13-35', 'a.test.js:1-12', 'a.js:165-235']);
});

test('a part that touches two earlier ones joins them, so that no line is shown twice', async () => {
  const suspects = [suspect('a.js', 1, 2, 10), suspect('a.js', 20, 22, 30), suspect('a.js', 5, 15, 25)];
  expect(await spansIn({ 'a.js': linesOf(40) }, [], suspects)).toEqual(['a.js:1-30']);
});

test('a test that the stack does not reach is found by its name', async () => {
  const twice = (text) => `${text('one')}${linesOf(28)}${text('two')}${linesOf(28)}`;
  const files = {
    'a.test.js': twice((group) => `describe('${group}', () => {\n  it("adds", () => {\n`),
    'test_a.py': twice((group) => `class ${group}:\n  def test_adds(self):\n`),
  };
  const find = (file, name) => spansIn(files, [], [], '', { test: { file, name } });
  expect(await find('a.test.js', 'two > adds')).toEqual(['a.test.js:32-51']);
  expect(await find('test_a.py', 'test_a.py::two::test_adds[1.5]')).toEqual(['test_a.py:32-51']);
  expect(await find('a.test.js', 'two > has a computed name')).toEqual([]);
});

test('a part that is too long leaves room for the next, and a secret or absent place is skipped', async () => {
  const files = { 'wide.js': linesOf(70, 'x'.repeat(500)), '.env': 'A=1\n', 'a.js': linesOf(3) };
  const frames = [frame('.env', 1), frame('absent.js', 1), frame('a.js', 90)];
  const suspects = [suspect('wide.js', 1, 35, 70), suspect('a.js', 1, 2, 3)];
  expect(await spansIn(files, frames, suspects)).toEqual(['a.js:1-3']);
});

test("where the stack holds only the test, the line that words the error is shown, and not the test's own", async () => {
  const files = {
    'net.go': `${linesOf(40)}return fmt.Errorf("%q is not a valid port number", text)\n`,
    'host.go': 'return fmt.Errorf("%q is not a valid host", text)\n',
    'port_test.go': 't.Fatalf("wanted no error at all for a named port, got %v", err)\n',
  };
  const message = 'wanted no error at all for a named port, got "http" is not a valid port number';
  expect(await spansIn(files, [frame('port_test.go', 1)], [], message)).toEqual(['net.go:26-41', 'port_test.go:1-1']);
});

test('where nothing words the error, the file that is named like the test is shown', async () => {
  const files = { 'port.go': linesOf(9), 'other/port.go': linesOf(5), 'port_test.go': linesOf(2) };
  expect(await spansIn(files, [frame('port_test.go', 1)], [], 'got 1')).toEqual(['port.go:1-9', 'port_test.go:1-2']);
});

test("a second failing test's likeliest suspect comes before the first one's others", async () => {
  const [first, second] = [[suspect('a.js', 1, 2, 3), suspect('a.js', 11, 12, 13)], [suspect('a.js', 21, 22, 23)]];
  const spans = await spansIn({ 'a.js': linesOf(30) }, [], first, '', { suspects: second });
  expect(spans).toEqual(['a.js:1-3', 'a.js:21-23', 'a.js:11-13']);
});

test('only the likeliest of two long functions is shown whole', async () => {
  const suspects = [suspect('a.js', 1, 140, 150), suspect('a.js', 201, 340, 350)];
  expect(await spansIn({ 'a.js': linesOf(400) }, [], suspects)).toEqual(['a.js:1-150', 'a.js:305-350']);
});
