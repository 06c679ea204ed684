// Searches 50 MB of output for a known failure at its end.   node bench/large-output.mjs
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { CLI, makeScratch, usageOf, WITH_USAGE } from './scratch.mjs';

const SIZE = 50 * 2 ** 20;
const pairs = JSON.parse(fs.readFileSync(new URL('data/pairs.json', import.meta.url), 'utf8'));
const { first, again } = pairs.find(({ name }) => name === 'node-test');
const FILLERS = {
  'blank lines': () => '\n'.repeat(1000),
  'a coloured log': (at) => `\u001b[2m2026-03-04T05:06:07Z\u001b[0m ✓ GET /users/${at} 200\r\n`,
  'logged errors': (at) => `2026-03-04T05:06:07Z ERROR retry ${at} failed\n`,
  'one line': () => 'x'.repeat(1000),
};

const scratch = makeScratch();
const run = (args, input) =>
  spawnSync(process.execPath, [...WITH_USAGE, CLI, ...args], { ...scratch, input, encoding: 'utf8' });
try {
  run(['store', '-'], JSON.stringify({ symptom: first, root_cause: 'zork', fix: 'quux', verified: true }));
  const rows = Object.entries(FILLERS).map(([name, lineAt]) => {
    const lines = [];
    for (let size = 0; size < SIZE; size += Buffer.byteLength(lines.at(-1))) lines.push(lineAt(lines.length));
    const { stdout, stderr } = run(['search', '-', '--json'], `${lines.join('')}\n${again}`);
    return { name, verdict: JSON.parse(stdout).verdict, ...usageOf(stderr) };
  });
  console.table(rows);
} finally {
  scratch.remove();
}
