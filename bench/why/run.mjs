// How high `why` ranks the function that a real fix changed. See docs/benchmarks.md.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import v8 from 'node:v8';
import { build } from 'tsup';
import { checkOut, cloneOf, linkModules, readList } from '../proof/cases.mjs';
import { makeScratch } from '../scratch.mjs';
import { labelFix } from './labels.mjs';

const USAGE = `node bench/why/run.mjs --clones DIR [options]

  --clones DIR     holds a clone of owner/name as DIR/owner+name, with its dependencies installed
  --commits FILE   JSON Lines of {commit, modules}, for fixes that need another node_modules than the clone's,
                   as a path from FILE's folder
  --split NAME     only the fixes with this split: tune or held-out
  --only PATTERN   only the fixes whose name matches
  --keep DIR       keep each fix's coverage there, so that a new ranking needs no new run
  --cost           also compare the CPU time with that of the plain command (Linux)`;

const text = { type: 'string' };
const options = { clones: text, commits: text, split: text, only: text, keep: text, cost: { type: 'boolean' } };
const { values } = parseArgs({ options });
if (!values.clones) {
  console.error(USAGE);
  process.exit(2);
}

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const nameOf = ({ repo, commit }) => `${repo.split('/')[1]}-${commit.slice(0, 7)}`;
const fixes = readList(beside('fixes.jsonl')).filter(
  (fix) => (!values.split || fix.split === values.split) && new RegExp(values.only ?? '').test(nameOf(fix)),
);
const { observe, rankUnits } = await loadWhy();

const rows = [];
for (const fix of fixes) {
  const clone = cloneOf(values.clones, fix);
  const { faulty, nameAt } = labelFix(clone, fix);
  if (faulty.size === 0) {
    console.log(`${nameOf(fix)}: left out, since it changes no function`);
    continue;
  }
  const { spectrum, clues, sources, cost, problem } = await evidenceOf(clone, fix);
  const rankIn = (places) => places.findIndex(({ file, line }) => faulty.has(nameAt(file, line))) + 1 || Infinity;
  const ranked = problem ? [] : rankUnits(spectrum, { ...clues, linesOf: (file) => sources.get(file) });
  const frames = new Map(clues?.frames.map((frame) => [nameAt(frame.file, frame.line), frame]));
  const row = { why: rankIn(ranked.map(({ point }) => point)), stack: rankIn([...frames.values()]), cost };
  rows.push({
    ...row,
    ochiai: problem ? Infinity : ochiaiRank(spectrum, (point) => faulty.has(nameAt(point.file, point.line))),
  });
  const costs = cost ? `, ${cost.toFixed(1)} times the CPU time` : '';
  console.log(`${nameOf(fix)}: ${problem ?? `rank ${row.why} of ${ranked.length}${costs}`}`);
}

console.log(`\nOf ${rows.length} fixes, a faulty function is first, and in the first five:`);
for (const method of ['why', 'ochiai', 'stack']) {
  const within = (most) => rows.filter((row) => row[method] <= most).length;
  console.log(
    `${method}: ${[1, 5].map((most) => `${within(most)} (${Math.round((100 * within(most)) / rows.length)}%)`).join(', ')}`,
  );
}
const costs = rows.flatMap(({ cost }) => cost ?? []).sort((one, other) => one - other);
if (costs.length > 0)
  console.log(`CPU time: median ${costs[costs.length >> 1].toFixed(1)} times, most ${costs.at(-1).toFixed(1)}`);

async function loadWhy() {
  const { root, remove } = makeScratch();
  const entry = { observe: beside('observe.ts') };
  await build({
    entry,
    outDir: root,
    format: 'cjs',
    target: 'node20',
    config: false,
    silent: true,
    noExternal: [/./],
    shims: true,
  });
  process.on('exit', remove);
  return createRequire(import.meta.url)(path.join(root, 'observe.js'));
}

async function evidenceOf(clone, fix) {
  const kept = values.keep && path.join(values.keep, nameOf(fix));
  if (kept && fs.existsSync(kept) && !values.cost) return v8.deserialize(fs.readFileSync(kept));
  const { root, env, remove } = makeScratch();
  try {
    const cwd = path.join(root, 'checkout');
    fs.mkdirSync(cwd);
    checkOut(clone, cwd, { ...fix, edits: [] });
    const { modules } = (values.commits && readList(values.commits).find(({ commit }) => commit === fix.commit)) || {};
    linkModules(modules ? path.resolve(values.commits, '..', modules) : path.join(clone, 'node_modules'), cwd);
    const offline = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };
    const facts = { cwd, env: { ...env, ...offline }, packageRoot: beside('../..') };
    const evidence = await observe(facts, fix.command, { withCost: values.cost });
    if (kept && !evidence.problem) fs.writeFileSync(kept, v8.serialize(evidence));
    return evidence;
  } finally {
    remove();
  }
}

/** Plain Ochiai, where a function has the score of its best line. Among equals, the faulty one takes its expected place. */
function ochiaiRank({ points, others }, isFaulty) {
  const best = new Map();
  const faulty = new Set();
  for (const [at, point] of points.entries()) {
    const ran = others.filter(({ hits }) => hits[at]);
    const score = (1 + ran.filter(({ hasFailed }) => hasFailed).length) / Math.sqrt(1 + ran.length);
    best.set(point.unit, Math.max(best.get(point.unit) ?? 0, score));
    if (isFaulty(point)) faulty.add(point.unit);
  }
  const top = Math.max(...[...faulty].map((unit) => best.get(unit)));
  const count = (units, test) => [...units].filter((unit) => test(best.get(unit))).length;
  const [above, equal] = [count(best.keys(), (score) => score > top), count(best.keys(), (score) => score === top)];
  return faulty.size > 0 ? above + Math.round((equal + 1) / (count(faulty, (score) => score === top) + 1)) : Infinity;
}
