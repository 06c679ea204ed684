// Measures mining on real repositories. docs/benchmarks.md describes the inputs.
// Usage: node bench/mining.mjs --clones FOLDER --out FOLDER [--fixes FILE]… [--prove SECONDS] [--sample N] [OWNER+NAME…]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { CLI, HOOK, makeScratch } from './scratch.mjs';

const YEAR = 365;
const ALL_DAYS = '36500';
const text = { type: 'string' };
const { values: options, positionals: names } = parseArgs({
  options: { clones: text, out: text, fixes: { ...text, multiple: true }, sample: text, prove: text },
  allowPositionals: true,
});
if (!options.clones || !options.out) throw new Error('Give --clones FOLDER and --out FOLDER.');
const scratch = makeScratch();
const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const fixes = (options.fixes ?? []).flatMap((file) => fs.readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse));
const totals = {};

for (const name of names.length > 0 ? names : fs.readdirSync(options.clones).sort()) {
  const clone = fs.realpathSync(path.join(options.clones, name));
  const counts = { ...(options.prove && measureProofs(clone)), ...measureRecall(clone) };
  if (options.sample) printSample(clone);
  for (const [key, count] of Object.entries(counts)) totals[key] = (totals[key] ?? 0) + count;
  console.log(name, JSON.stringify(counts));
}
console.log('total', JSON.stringify(totals));
scratch.remove();

/** Runs a program with a store of its own, so that the clone is never written to. */
function run(cwd, [file, ...args], { store, input } = {}) {
  const env = { ...scratch.env, GOCACHE: process.env.GOCACHE, CLAUDE_MEMORY_PATH: store };
  return spawnSync(file, args, { cwd, env, input, encoding: 'utf8', maxBuffer: 2 ** 30 });
}

function mine(clone, store, ...flags) {
  const { stdout, stderr } = run(clone, ['node', CLI, 'mine', '--source', 'git', '--json', ...flags], { store });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout).incidents;
}

/** The days from today to one year before the clone's last commit. */
function lastYear(clone) {
  const last = Number(run(clone, ['git', 'log', '-1', '--format=%ct']).stdout) * 1000;
  return String(YEAR + Math.ceil((Date.now() - last) / 86_400_000));
}

function recordsIn(store) {
  const folder = path.join(store, 'incidents');
  return fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => readJson(path.join(folder, name))) : [];
}

/** The store is kept under `--out`, so a second run only replays what is left. */
function measureProofs(clone) {
  const name = path.basename(clone);
  const store = path.resolve(options.out, name, 'proven');
  mine(clone, store, '--prove', '--days', lastYear(clone), '--budget', options.prove);
  const records = recordsIn(store);
  const replayed = records.filter(({ proof, not_proven }) => proof ?? not_proven);
  const tested = replayed.filter(({ not_proven }) => not_proven?.reason !== 'It came with no test.');
  for (const { proof, source, not_proven } of tested)
    if (!proof) console.log(`  not proven: ${source.ref.slice(0, 7)} ${not_proven?.reason}`);
  const proven = tested.filter(({ proof }) => proof).length;
  return { with_test: tested.length, proven, left: records.length - replayed.length };
}

/**
 * Brings each listed bug back, and gives its failure to the hook. One memory holds the whole history, with no proofs.
 * Another holds only the fixes before this one, so the bug is new to it and any hint is a false alarm.
 */
function measureRecall(clone) {
  const name = path.basename(clone);
  const own = fixes.filter(({ repo }) => repo.replace('/', '+') === name);
  if (own.length === 0) return {};
  const [cwd, whole, earlier] = ['', '-whole', '-earlier'].map((ending) => path.join(scratch.root, name + ending));
  run(scratch.root, ['git', 'clone', '-q', '--shared', clone, cwd]);
  const records = mine(cwd, whole, '--store', '--days', ALL_DAYS);
  const commitIn = (hint) =>
    records.find(({ incident_id }) => incident_id === /INC_GIT_\w+/.exec(hint)?.[0])?.source.ref;
  const proven = path.resolve(options.out, name, 'proven');
  const counts = { bugs: 0, right: 0, wrong: 0, false_alarms: 0, proven_bugs: 0, known_fix: 0 };
  for (const fix of own) {
    const note = (text) => console.log(`  ${fix.commit.slice(0, 7)}: ${text}`);
    const ask = replayBug(clone, cwd, fix);
    if (!ask) {
      note('its tests do not fail here');
      continue;
    }
    counts.bugs++;
    const named = commitIn(ask(whole));
    if (named) counts[named === fix.commit ? 'right' : 'wrong']++;
    const isMined = records.some(({ source }) => source.ref === fix.commit);
    if (named !== fix.commit)
      note(`${isMined ? '' : 'not mined, '}${named ? `named ${named.slice(0, 7)}` : 'no hint'}`);

    keepAncestors(cwd, records, whole, earlier);
    const mistaken = commitIn(ask(earlier));
    if (mistaken) {
      counts.false_alarms++;
      note(`as a new bug, named ${mistaken.slice(0, 7)}`);
    }
    const record = recordsIn(proven).find(({ source, proof }) => proof && source.ref === fix.commit);
    if (!record) continue;
    counts.proven_bugs++;
    if (ask(proven).includes(`KNOWN_FIX ${record.incident_id}`)) counts.known_fix++;
    else note('proven, but no KNOWN_FIX');
  }
  return counts;
}

/** Leaves in the store `to` just those records of `from` whose commits are in the history of the checkout. */
function keepAncestors(cwd, records, from, to) {
  const ancestors = new Set(run(cwd, ['git', 'rev-list', 'HEAD']).stdout.split('\n'));
  fs.mkdirSync(path.join(to, 'incidents'), { recursive: true });
  for (const { incident_id, source } of records) {
    const [original, copy] = [from, to].map((store) => path.join(store, 'incidents', `${incident_id}.json`));
    if (!ancestors.has(source.ref)) fs.rmSync(copy, { force: true });
    else if (!fs.existsSync(copy)) fs.copyFileSync(original, copy);
  }
}

/**
 * Checks out the fix's parent with the fix's tests. If they fail, returns a function that gives the hook's answer from
 * a store. The run is kept under `--out`, so it is made only once.
 */
function replayBug(clone, cwd, { commit, test_files, command, modules }) {
  run(cwd, ['git', 'reset', '-q', '--hard', `${commit}^`]);
  run(cwd, ['git', 'checkout', commit, '--', ...test_files]);
  const saved = path.resolve(options.out, path.basename(cwd), `${commit}.json`);
  if (!fs.existsSync(saved)) {
    const [link, target] = [`${cwd}/node_modules`, path.resolve(clone, modules ? `../../${modules}` : 'node_modules')];
    fs.rmSync(link, { force: true, recursive: true });
    if (fs.existsSync(target)) fs.symlinkSync(target, link);
    const { status, stdout } = run(cwd, ['bash', '-c', `exec 2>&1; ${command}`]);
    fs.mkdirSync(path.dirname(saved), { recursive: true });
    fs.writeFileSync(saved, JSON.stringify({ status, output: stdout.replaceAll(cwd, '<root>') }));
  }
  const { status, output } = readJson(saved);
  if (status === 0) return undefined;
  const error = `Exit code ${status}\n${output.replaceAll('<root>', cwd)}`;
  const event = { hook_event_name: 'PostToolUseFailure', cwd, tool_name: 'Bash', tool_input: { command }, error };
  return (store) => {
    // A hook gives up on slow work, so `status` brings the index and the list of renames up to date first.
    run(cwd, ['node', CLI, 'status'], { store });
    return run(cwd, ['node', HOOK], { store, input: JSON.stringify({ ...event, session_id: commit + store }) }).stdout;
  };
}

/** Records for a reader to label. Ids are hashes, so the first ones in their order are a random sample. */
function printSample(clone) {
  const incidents = mine(clone, path.join(scratch.root, 'empty'), '--days', String(Number(lastYear(clone)) + 2 * YEAR));
  incidents.sort((a, b) => a.incident_id.localeCompare(b.incident_id));
  for (const { source, symptom, files_changed } of incidents.slice(0, Number(options.sample)))
    console.log(`  ${source.ref.slice(0, 7)} ${symptom.split('\n')[0]} (${files_changed.slice(0, 3).join(', ')})`);
}
