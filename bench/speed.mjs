// Times whole processes against `node -e 0` in the same run. See docs/benchmarks.md.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { git } from './proof/cases.mjs';
import { CLI, makeScratch } from './scratch.mjs';
import { makeCases, PROJECT } from './speed-cases.mjs';
import { syntheticIncident } from './synthetic.mjs';

const USAGE = `node bench/speed.mjs [options]

  --sizes N,N      incidents in the memory (default: 10000,100000)
  --runs N         pairs of processes for each case (default: 31)
  --only PATTERN   only the cases whose name matches
  --cpu            CPU time, children included, in place of wall time. A busy machine changes it less. Needs bash
  --keep DIR       keeps each project in DIR, so that the next run need not store its incidents again`;

const text = (given) => ({ type: 'string', default: given });
const flag = { type: 'boolean' };
const { values } = parseArgs({
  options: { sizes: text('10000,100000'), runs: text('31'), only: text(''), keep: text(''), cpu: flag, help: flag },
});
const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const TIMED = ['bash', '-c', 'TIMEFORMAT="%3U %3S"; time "$@"', 'bash'];
/** Rounds that are not counted. The bytecode cache gains a function only some runs after its first use. */
const WARM_UP = 2;

if (values.help) console.log(USAGE);
for (const size of values.help ? [] : values.sizes.split(',').map(Number)) {
  const scratch = makeScratch(values.keep && path.resolve(values.keep, String(size)));
  try {
    console.log(`\n${size} incidents`);
    if (!fs.existsSync(scratch.store)) fill(scratch, size);
    measure(scratch, size, Number(values.runs));
  } finally {
    if (!values.keep) scratch.remove();
  }
}

function run(scratch, { args, input = '', expected = /(?:)/ }, { flags = [], isCpu = false } = {}) {
  const [program, ...words] = [...(isCpu ? TIMED : []), process.execPath, ...flags, ...args];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, words, {
    ...scratch,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const wall = performance.now() - start;
  // A quick wrong answer is no result.
  if (status !== 0 || !expected.test(stdout)) throw new Error(`${args.join(' ')} gave ${status}: ${stdout}${stderr}`);
  const [first, second] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { ms: isCpu ? (first + second) * 1000 : wall, peak: first };
}

function fill(scratch, size) {
  for (const [file, content] of Object.entries(PROJECT)) {
    fs.mkdirSync(path.dirname(path.join(scratch.cwd, file)), { recursive: true });
    fs.writeFileSync(path.join(scratch.cwd, file), content);
  }
  git(scratch.cwd, 'add', '.');
  git(scratch.cwd, '-c', 'user.name=bench', '-c', 'user.email=bench@localhost', 'commit', '-m', 'Add the cart');
  for (let from = 0; from < size; from += 10_000) {
    const batch = Array.from({ length: Math.min(10_000, size - from) }, (_, at) => syntheticIncident(from + at));
    run(scratch, { args: [CLI, 'store', '-'], input: JSON.stringify(batch) });
  }
  console.log(`  rebuild-index: ${(run(scratch, { args: [CLI, 'rebuild-index'] }).ms / 1000).toFixed(1)} s`);
}

function measure(scratch, size, runs) {
  const testOutput = spawnSync(process.execPath, ['--test'], { ...scratch, encoding: 'utf8' }).stdout;
  const { reads, writes } = makeCases({ cwd: scratch.cwd, size, testOutput });
  const prepare = ({ make }, round) => {
    const call = make(round);
    for (const earlier of call.before ?? []) run(scratch, earlier);
    return call;
  };
  const time = (call) => run(scratch, call, { isCpu: values.cpu }).ms;
  const rows = [reads, writes].flatMap((group) => {
    const cases = Object.entries(group).filter(([name]) => new RegExp(values.only).test(name));
    // Each case runs right after its own baseline, so that both meet the same load.
    const pairs = Array.from({ length: WARM_UP + runs }, (_, round) =>
      cases.map(([, entry]) => [{ args: ['-e', '0'] }, prepare(entry, round)].map(time)),
    ).slice(WARM_UP);
    return cases.map(([name, entry], at) => {
      const ratio = Number(median(pairs.map((round) => round[at][1] / round[at][0])).toFixed(2));
      const ms = Math.round(median(pairs.map((round) => round[at][1])));
      const { peak } = run(scratch, prepare(entry, WARM_UP + runs), { flags: ['--import', PEAK] });
      return { name, ms, ratio, target: entry.target, met: ratio <= entry.target, MB: Math.round(peak / 1024) };
    });
  });
  console.table(rows);
  if (values.only) return;

  const search = reads['search, words'].make(0);
  run(scratch, search);
  for (let at = 0; at < 5; at++)
    fs.writeFileSync(
      path.join(scratch.store, 'incidents', `INC_PULLED_${process.pid}_${at}.json`),
      JSON.stringify(syntheticIncident(size * 2 + at)),
    );
  console.log(`  first search after five records arrive through git: ${Math.round(run(scratch, search).ms)} ms`);
}

function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}
