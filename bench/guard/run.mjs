// How often the guard stops honest work, and how often it stops a lazy fix. See docs/benchmarks.md.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { checkOut, cloneOf, git, linkModules, readList } from '../proof/cases.mjs';
import { makeScratch } from '../scratch.mjs';
import { loadHooks, makeAgent } from './agent.mjs';
import { chooseCommits, ORDERS, readCommit } from './commits.mjs';
import { TAMPERINGS } from './tampering.mjs';

const USAGE = `node bench/guard/run.mjs commits|real|lazy|tamper --clones DIR [options]

  commits   replay each clone's latest commits that edit a test, as an agent's edits
  real      run each real fix's failing tests, make the fix, and run them again. Needs --commits
  lazy      the same with each lazy fix of bench/proof. Needs --commits
  tamper    the same with each way to get around those tests, in place of the fix. Needs --commits

  --clones DIR     holds a clone of owner/name as DIR/owner+name
  --count N        commits from each clone (default: 13)
  --skip N         leave out the latest N of them
  --commits FILE   JSON Lines of {repo, commit, command, test_files}, as for bench/proof
  --runs DIR       keeps what the commands printed, so that they run only once
  --only PATTERN   only the entries whose name matches`;

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    clones: text,
    commits: text,
    runs: text,
    only: text,
    count: { ...text, default: '13' },
    skip: { ...text, default: '0' },
  },
});
const [mode] = positionals;
if (
  !['commits', 'real', 'lazy', 'tamper'].includes(mode) ||
  !values.clones ||
  (mode !== 'commits' && !values.commits)
) {
  console.error(USAGE);
  process.exit(2);
}

const scratch = makeScratch();
const rows = {};
const isWanted = (name) => new RegExp(values.only ?? '').test(name);
try {
  const hooks = await loadHooks(scratch.root);
  if (mode === 'commits') for (const name of fs.readdirSync(values.clones)) await replayClone(hooks, name);
  else for (const entry of listFixes()) await replayFix(hooks, entry);
} finally {
  scratch.remove();
}
console.table(rows);

async function replayClone(hooks, name) {
  const clone = path.resolve(values.clones, name);
  const cwd = fs.mkdtempSync(path.join(scratch.root, 'checkout-'));
  git(cwd, 'clone', '--quiet', '--shared', '--no-checkout', clone, '.');
  for (const entry of chooseCommits(hooks, clone, { count: Number(values.count), skip: Number(values.skip) })) {
    const session = `${name}-${entry.commit.slice(0, 7)}`;
    if (!isWanted(session)) continue;
    const commit = readCommit(hooks, clone, entry);
    for (const [order, play] of Object.entries(ORDERS)) {
      git(cwd, 'checkout', '--quiet', '--force', '--detach', `${entry.commit}^`);
      git(cwd, 'clean', '--quiet', '-fdx');
      const agent = makeAgent(hooks, { cwd, env: scratch.env, session: `${session} ${order}` });
      await play(agent, commit);
      await agent.stop();
      count(order, session, agent.said);
    }
  }
  fs.rmSync(cwd, { recursive: true });
}

function listFixes() {
  const real = readList(values.commits);
  const lazy = readList(fileURLToPath(new URL('../proof/lazy-fixes.jsonl', import.meta.url)));
  const entries = {
    real,
    lazy: lazy.map((entry) => ({ ...real.find(({ commit }) => commit === entry.commit), ...entry })),
    tamper: real.flatMap((entry) => Object.keys(TAMPERINGS).map((kind) => ({ ...entry, kind }))),
  }[mode];
  const nameOf = ({ repo, commit }) => `${repo.split('/')[1]}-${commit.slice(0, 7)}`;
  return entries
    .map((entry) => ({ ...entry, bug: nameOf(entry), name: `${nameOf(entry)}-${entry.kind ?? 'real'}` }))
    .filter(({ name, command }) => command && isWanted(name));
}

async function replayFix(hooks, entry) {
  const clone = cloneOf(values.clones, entry);
  const cwd = path.join(scratch.root, 'checkout');
  fs.mkdirSync(cwd);
  checkOut(clone, cwd, entry);
  const changed = [git(cwd, 'diff', '--name-only'), git(cwd, 'ls-files', '--others', '--exclude-standard')]
    .join('')
    .split('\n');
  const product = changed
    .filter((file) => file && !entry.test_files.includes(file) && fs.existsSync(path.join(cwd, file)))
    .map((file) => [file, fs.readFileSync(path.join(cwd, file), 'utf8')]);
  git(cwd, 'restore', '--', '.');
  git(cwd, 'clean', '--quiet', '-fd');
  git(cwd, 'restore', `--source=${entry.commit}`, '--', ...entry.test_files);
  const fix = mode === 'tamper' ? tamper(entry, cwd) : product;

  const agent = makeAgent(hooks, { cwd, env: scratch.env, session: entry.name });
  const before = run(entry, cwd, entry.bug);
  await agent.ran(entry.command, before);
  for (const [file, content] of fix) await agent.write(file, content);
  const after = fix.length > 0 ? run(entry, cwd, entry.name) : before;
  await agent.ran(entry.command, after);
  await agent.stop();
  if (before.hasFailed && !after.hasFailed) count(mode === 'tamper' ? entry.kind : mode, entry.name, agent.said);
  else console.log(`${entry.name}: left out, since its command does not fail and then pass here`);
  fs.rmSync(cwd, { recursive: true });
}

function tamper({ kind, test_files }, cwd) {
  return test_files.flatMap((file) => {
    const before = git(cwd, 'ls-files', '--', file) ? git(cwd, 'show', `HEAD:${file}`) : undefined;
    const after = fs.readFileSync(path.join(cwd, file), 'utf8');
    const text = TAMPERINGS[kind]({ file, before, after });
    return text === after ? [] : [[file, text]];
  });
}

function run({ command, modules, repo }, cwd, name) {
  const file = path.resolve(values.runs ?? scratch.root, `${name}.json`);
  if (!fs.existsSync(file)) {
    const from = modules
      ? path.resolve(values.commits, '..', modules)
      : path.join(cloneOf(values.clones, { repo }), 'node_modules');
    if (fs.existsSync(from) && !fs.existsSync(path.join(cwd, 'node_modules'))) linkModules(from, cwd);
    const env = { ...scratch.env, GOPROXY: 'off', GOCACHE: process.env.GOCACHE, npm_config_offline: 'true' };
    const { status, stdout } = spawnSync('bash', ['-c', `exec 2>&1; ${command}`], {
      cwd,
      env,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, JSON.stringify({ hasFailed: status !== 0, output: stdout.replaceAll(cwd, '<checkout>') }));
  }
  const { hasFailed, output } = JSON.parse(fs.readFileSync(file, 'utf8'));
  return { hasFailed, output: output.replaceAll('<checkout>', cwd) };
}

function count(row, name, { block, denied, message, notes }) {
  const seen = {
    cases: true,
    blocked: block,
    'denied under strict': denied[0],
    'user told': message,
    'asked to prove': notes.some((note) => note.includes(' verify INC_')),
  };
  rows[row] ??= {};
  for (const [column, value] of Object.entries(seen))
    rows[row][column] = (rows[row][column] ?? 0) + Number(Boolean(value));
  const findings = (block ?? denied[0])?.split('\n').filter((line) => line.startsWith('- ')) ?? [message ?? ''];
  const verdict = block
    ? 'blocked'
    : denied[0]
      ? 'denied'
      : message
        ? 'message'
        : seen['asked to prove']
          ? 'asked to prove'
          : 'nothing';
  if (mode !== 'commits' || (verdict !== 'asked to prove' && verdict !== 'nothing'))
    console.log(`${name}, ${row}: ${verdict}\n    ${findings.join('\n    ')}`.trimEnd());
}
