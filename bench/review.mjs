// How often `review` objects to commits that were really merged, and how long it takes. See docs/benchmarks.md.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { git } from './proof/cases.mjs';
import { CLI, makeScratch } from './scratch.mjs';

const USAGE = `node bench/review.mjs --clones DIR [--commits 20] [--skip 0] [--only PATTERN]

Reviews the latest commits on the main line of each clone in DIR, after leaving out --skip of them. Every earlier commit
that calls itself a fix is in the memory, as if it had been proven, so that an undone fix can be found.`;
const MOST_FIXES = 300;
const LARGEST_PATCH = 20_000;

const text = { type: 'string' };
const { values } = parseArgs({ options: { clones: text, commits: text, skip: text, only: text, cli: text } });
if (!values.clones) {
  console.error(USAGE);
  process.exit(2);
}

const results = [];
for (const name of fs.readdirSync(values.clones).filter((name) => new RegExp(values.only ?? '').test(name))) {
  const scratch = makeScratch();
  try {
    reviewClone(name, scratch);
  } finally {
    scratch.remove();
  }
}
for (const status of ['clean', 'warned', 'failed', 'error'])
  console.log(`${status}: ${results.filter((result) => result.status === status).length} of ${results.length}`);
for (const measure of ['cpu', 'wall']) {
  const times = results.map((result) => result[measure]).sort((a, b) => a - b);
  console.log(`${measure} seconds: median ${times[times.length >> 1].toFixed(2)}, most ${times.at(-1).toFixed(2)}`);
}

function reviewClone(name, { root, env }) {
  const cwd = path.join(root, 'clone');
  git(root, 'clone', '--quiet', '--shared', path.resolve(values.clones, name), cwd);
  const list = (...args) =>
    git(cwd, 'rev-list', ...args)
      .split('\n')
      .filter(Boolean);
  const commits = list(
    '--first-parent',
    '--min-parents=1',
    `--skip=${values.skip ?? 0}`,
    `-${values.commits ?? 20}`,
    'HEAD',
  );
  const waiting = makeRecords(cwd, env, commits[0]);
  for (const commit of commits.reverse()) {
    const earlier = new Set(list(`${commit}^`));
    for (const { fix, file, record } of waiting)
      if (earlier.has(fix) && !fs.existsSync(file)) fs.writeFileSync(file, JSON.stringify(record));
    const args = [values.cli ?? CLI, 'review', '--json', '--base', `${commit}^`, '--head', commit];
    // The shell's `time` counts the CPU time of git too.
    const timed = ['-c', 'TIMEFORMAT="%R %U %S"; time "$@"', 'bash', process.execPath, ...args];
    const { stdout, stderr } = spawnSync('bash', timed, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
    const [wall, user, system] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
    const { status = 'error', findings = [], files = [] } = JSON.parse(stdout || '{}');
    results.push({ status, wall, cpu: user + system });
    const summary = `${name} ${commit.slice(0, 7)}: ${status}, ${files.length} files, ${(user + system).toFixed(2)} s of CPU`;
    const places = findings
      .slice(0, 3)
      .map(({ rule, file, line, text = '' }) => `${rule} ${file}:${line} ${text.slice(0, 100)}`);
    console.log([summary, ...(status === 'error' ? [stderr] : places)].join('\n    '));
  }
}

/** Stores a record for each fix, and takes the files out again, to be put back when the walk has passed their commit. */
function makeRecords(cwd, env, tip) {
  const log = git(
    cwd,
    'log',
    '--no-merges',
    '--min-parents=1',
    '-i',
    '--grep=^fix',
    '--grep=^bug',
    `-${MOST_FIXES}`,
    '--format=%x00%H %s',
    '--patch',
    '--no-renames',
    tip,
  );
  const fixes = log
    // A patch may hold a NUL too.
    .split(/\0(?=[\da-f]{40} )/)
    .slice(1)
    .filter((entry) => entry.length < LARGEST_PATCH)
    .map((entry) => ({
      fix: entry.slice(0, 40),
      subject: entry.slice(41, entry.indexOf('\n')),
      patch: entry.slice(entry.indexOf('\n') + 2),
    }));
  const input = fixes.map(({ subject, patch }) => ({
    symptom: subject,
    root_cause: subject,
    files_changed: patch.match(/(?<=^\+\+\+ b\/).+/gm) ?? [],
  }));
  if (fixes.length === 0) return [];
  const stored = spawnSync(process.execPath, [values.cli ?? CLI, 'store', '--json', '-'], {
    cwd,
    env,
    input: JSON.stringify(input),
  });
  if (stored.status !== 0) throw new Error(`The fixes were not stored:\n${stored.stdout}${stored.stderr}`);
  const count = { runs: 1, failures: 0 };
  return JSON.parse(stored.stdout).ids.map((id, position) => {
    const { fix, patch } = fixes[position];
    const file = path.join(cwd, '.claude', 'memory', 'incidents', `${id}.json`);
    const proof = {
      command: 'true',
      commit: fix,
      before: count,
      after: count,
      test_changes_accepted: false,
      patch,
      proven_at: 1,
    };
    const record = { ...JSON.parse(fs.readFileSync(file, 'utf8')), proof };
    fs.rmSync(file);
    return { fix, file, record };
  });
}
