// The memory and the CPU time that `why` adds to a suite of 5,000 tests. See docs/benchmarks.md.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, makeScratch } from '../scratch.mjs';

const [MODULES, FUNCTIONS, TESTS, CALLS] = [100, 20, 5000, 200];
const each = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join('\n');
const { root, cwd, env, remove } = makeScratch();
const log = path.join(root, 'usage');
const noteUsage = `process.on('exit', () => require('fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(process.resourceUsage()) + '\\n'));`;

// Each test runs another tenth of 2,000 functions. The one that fails is late, so its coverage has to be measured again.
const body = (n) => `exports.f${n} = (x) => {\n  if (x % 3 === 0) return x + 1;\n  return x % 2 ? x + 2 : x + 3;\n};`;
for (let module = 0; module < MODULES; module++)
  fs.writeFileSync(path.join(cwd, `m${module}.js`), each(FUNCTIONS, body));
fs.writeFileSync(
  path.join(cwd, 'bug.js'),
  'exports.check = (n) => {\n  if (n === 4321) return false;\n  return true;\n};',
);
fs.writeFileSync(path.join(root, 'usage.cjs'), noteUsage);
fs.writeFileSync(
  path.join(cwd, 'all.test.js'),
  `${noteUsage}
const functions = [${each(MODULES, (module) => `...Object.values(require('./m${module}.js')),`)}];
for (let n = 0; n < ${TESTS}; n++)
  require('node:test')('case ' + n, () => {
    for (let call = 0; call < ${CALLS}; call++) functions[(n * 7 + call * 11) % functions.length](n + call);
    require('node:assert').ok(require('./bug.js').check(n));
  });`,
);

try {
  const run = (args) => {
    fs.rmSync(log, { force: true });
    const { stdout } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
    const usage = fs.readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse);
    return {
      stdout,
      usage: usage.map((one) => ({
        megabytes: one.maxRSS / 1024,
        seconds: (one.userCPUTime + one.systemCPUTime) / 1e6,
      })),
    };
  };
  const [plain] = run(['all.test.js']).usage;
  const { stdout, usage } = run([
    '-r',
    path.join(root, 'usage.cjs'),
    CLI,
    'why',
    '--json',
    '--runs',
    '1',
    '--cmd',
    'node all.test.js',
  ]);
  const [own, [observed]] = [usage.pop(), usage];
  console.log(`First suspect: ${JSON.parse(stdout).suspects[0].function}, and the bug is in check`);
  const peak = Math.max(...usage.map(({ megabytes }) => megabytes));
  console.log(
    `Peak memory: ${plain.megabytes.toFixed()} MB plain, ${peak.toFixed()} MB observed, ${own.megabytes.toFixed()} MB in dejabug`,
  );
  console.log(
    `CPU time: ${plain.seconds.toFixed(1)} s plain, ${observed.seconds.toFixed(1)} s with coverage, ${own.seconds.toFixed(1)} s in dejabug`,
  );
} finally {
  remove();
}
