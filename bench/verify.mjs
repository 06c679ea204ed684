// What `verify` costs besides the user's commands, and how that grows with a repository. See docs/benchmarks.md.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CLI, makeScratch } from './scratch.mjs';

const USAGE = 'node bench/verify.mjs example|files [--runs 5] [--cli FILE]';
const FILES_PER_FOLDER = 50;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string' }, cli: { type: 'string' } },
});
const measure = { example: measureExample, files: measureFiles }[positionals[0]];
if (!measure) {
  console.error(USAGE);
  process.exit(2);
}
const runs = Number(values.runs ?? 5);
measure();

/** The command is timed where it runs, inside the proof, and that time is taken off the whole. */
function measureExample() {
  withScratch(({ root, cwd, env }) => {
    fs.cpSync(fileURLToPath(new URL('../examples/off-by-one', import.meta.url)), cwd, { recursive: true });
    commit(cwd, env);
    const file = path.join(cwd, 'src', 'paginate.js');
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(' + pageSize - 1', ' + pageSize'));
    const log = path.join(root, 'times');
    const command = `TIMEFORMAT="%R %U %S"; { time node --test 2>&1; } 2>>${log}`;
    const outside = Array.from({ length: runs + 1 }, () => {
      fs.writeFileSync(log, '');
      const whole = verify(cwd, env, command);
      const inside = fs.readFileSync(log, 'utf8').trim().split('\n').map(readTimes);
      const less = (name) => inside.reduce((left, times) => left - times[name], whole[name]);
      return { wall: less('wall'), cpu: less('cpu') };
    }).slice(1);
    console.log(`Outside the command: ${describe(outside)}`);
  });
}

function measureFiles() {
  const [small, large] = [5000, 50_000].map((count) =>
    withScratch(({ cwd, env }) => {
      for (let number = 0; number < count; number++) {
        const folder = path.join(cwd, 'src', `part${Math.floor(number / FILES_PER_FOLDER)}`);
        fs.mkdirSync(folder, { recursive: true });
        fs.writeFileSync(path.join(folder, `file${number}.js`), `exports.value = ${number};\n`.repeat(20));
      }
      fs.writeFileSync(path.join(cwd, 'sum.js'), 'exports.sum = (a, b) => a - b;\n');
      fs.writeFileSync(
        path.join(cwd, 'sum.test.js'),
        "require('node:test')('sums', () => require('node:assert').equal(require('./sum').sum(2, 3), 5));\n",
      );
      commit(cwd, env);
      fs.writeFileSync(path.join(cwd, 'sum.js'), 'exports.sum = (a, b) => a + b;\n');
      const [first, ...later] = Array.from({ length: runs + 1 }, () => verify(cwd, env, 'node --test sum.test.js'));
      console.log(`${count} files: first ${describe([first])}; later ${describe(later)}`);
      return { first: first.cpu, later: median(later, 'cpu') };
    }),
  );
  console.log(
    `Ratio of CPU time: first ${(large.first / small.first).toFixed(1)}, later ${(large.later / small.later).toFixed(1)}`,
  );
}

/** The shell's `time` counts the CPU time of git and of the command too. */
function verify(cwd, env, command) {
  const args = [process.execPath, values.cli ?? CLI, 'verify', '--cmd', command];
  const timed = ['-c', 'TIMEFORMAT="%R %U %S"; time "$@"', 'bash', ...args];
  const { status, stdout, stderr } = spawnSync('bash', timed, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The fix was not proven:\n${stdout}${stderr}`);
  return readTimes(stderr.trim().split('\n').at(-1));
}

function readTimes(line) {
  const [wall, user, system] = line.split(' ').map(Number);
  return { wall, cpu: user + system };
}

function commit(cwd, env) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@localhost', '-c', 'gc.auto=0', ...args], {
      cwd,
      env,
    });
  git('add', '-A');
  git('commit', '-qm', 'Start');
  // A clone has its objects in a pack.
  git('repack', '-adq', '--window=0');
}

function withScratch(use) {
  const scratch = makeScratch();
  try {
    return use(scratch);
  } finally {
    scratch.remove();
  }
}

function median(times, name) {
  return times.map((each) => each[name]).sort((a, b) => a - b)[times.length >> 1];
}

function describe(times) {
  return `${median(times, 'wall').toFixed(2)} s, ${median(times, 'cpu').toFixed(2)} s of CPU`;
}
