import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { runProcess } from '../../src/system/process.js';
import { makeSandbox } from '../support/sandbox.js';

const node = (code) => [process.execPath, '-e', code];
const run = (command, options = {}) =>
  runProcess(makeSandbox({}, { git: false }).context, command, { timeoutMs: 20_000, ...options });

test('a shell command reports its exit code and both streams in order', async () => {
  const result = await run({ shell: 'echo a; echo b >&2; echo c; exit 3' });
  expect(result).toMatchObject({ ending: 'exited', exitCode: 3, output: 'a\nb\nc\n' });
});

test('arguments reach the program untouched', async () => {
  expect((await run(['printf', '%s', '$(id) "a" -m'])).output).toBe('$(id) "a" -m');
});

test('stdin is closed unless input is given', async () => {
  expect(await run(['cat'])).toMatchObject({ exitCode: 0, output: '' });
  expect((await run(['cat'], { input: 'héllo' })).output).toBe('héllo');
  expect((await run(['true'], { input: 'x'.repeat(1e6) })).exitCode).toBe(0);
});

test("the environment is the context's, marked as a child", async () => {
  const { output } = await run(['env'], { env: { LANG: undefined, EXTRA: 'yes' } });
  expect(output).toContain('DEJABUG_CHILD=1');
  expect(output).toContain('EXTRA=yes');
  expect(output).not.toMatch(/LANG=|VITEST/);
});

test('long output keeps its head and tail, while onLine sees every line', async () => {
  let count = 0;
  const { output } = await run(['seq', '200000'], { outputLimit: 100, onLine: () => count++ });
  expect(output).toMatch(/^1\n2\n.*bytes cut.*\n200000\n$/s);
  expect(output.length).toBeLessThan(150);
  expect(count).toBe(200_000);
});

test('a missing program, a signal, a deadline and an abort are data', async () => {
  expect(await run(['no-such-program'])).toMatchObject({ ending: 'not_started', exitCode: null });
  expect(await run(node('process.kill(process.pid, 9)'))).toMatchObject({ ending: 'signalled', signal: 'SIGKILL' });
  expect(await run(['sleep', '60'], { timeoutMs: 50 })).toMatchObject({ ending: 'timed_out', exitCode: null });
  expect((await run(['sleep', '60'], { signal: AbortSignal.timeout(50) })).ending).toBe('aborted');
});

test('an error in onLine ends the child and reaches the caller', async () => {
  const onLine = () => {
    throw new Error('bad line');
  };
  await expect(run({ shell: 'echo a; sleep 60' }, { onLine })).rejects.toThrow('bad line');
});

test('a child reads descriptor 3 and writes to descriptor 4', async () => {
  const pipes = { input: new PassThrough().end('ping'), output: new PassThrough({ encoding: 'utf8' }) };
  const echo = "const fs = require('fs'); fs.writeSync(4, fs.readFileSync(3, 'utf8').toUpperCase())";
  expect(await Promise.all([run(node(echo), { pipes }), text(pipes.output)])).toMatchObject([{ exitCode: 0 }, 'PING']);
});
