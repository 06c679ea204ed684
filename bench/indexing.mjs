// What it costs to build the index, and to take one record out of it. `--against` measures another build in the same run.
//   node bench/indexing.mjs [--sizes 10000,100000] [--against DIST]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { CLI, makeScratch } from './scratch.mjs';
import { syntheticIncident } from './synthetic.mjs';

const { values } = parseArgs({
  options: { sizes: { type: 'string', default: '10000,100000' }, against: { type: 'string' } },
});
const USAGE = 'process.on("exit",()=>console.error("usage",JSON.stringify(process.resourceUsage())))';
const SECRET = 'zanzibarquokka';
const builds = { this: CLI, ...(values.against && { other: path.resolve(values.against, 'cli.js') }) };

for (const size of values.sizes.split(',').map(Number)) {
  const scratch = makeScratch();
  try {
    console.log(`${size} incidents`);
    console.table(measure(scratch, size));
  } finally {
    scratch.remove();
  }
}

function measure(scratch, size) {
  const run = (cli, args, { input = '', expected = /(?:)/ } = {}) => {
    const start = performance.now();
    const flags = ['--import', `data:text/javascript,${USAGE}`];
    const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, cli, ...args], {
      ...scratch,
      input,
      encoding: 'utf8',
    });
    if (status !== 0 || !expected.test(stdout)) throw new Error(`${args.join(' ')} gave ${status}: ${stdout}${stderr}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/^usage (.*)/m.exec(stderr)[1]);
    return {
      'CPU s': Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(2)),
      'wall s': Number(((performance.now() - start) / 1000).toFixed(2)),
      MB: Math.round(maxRSS / 1024),
      'progress lines': stderr.split('\n').length - 2,
    };
  };
  for (let from = 0; from < size; from += 10_000) {
    const batch = Array.from({ length: Math.min(10_000, size - from) }, (_, at) => syntheticIncident(from + at));
    run(CLI, ['store', '-'], { input: JSON.stringify(batch) });
  }
  const cache = path.join(scratch.store, '.cache');
  const isCached = () =>
    fs
      .readdirSync(cache, { recursive: true, withFileTypes: true })
      .some((entry) => entry.isFile() && fs.readFileSync(path.join(entry.parentPath, entry.name)).includes(SECRET));

  const rows = {};
  for (const [name, cli] of Object.entries(builds)) {
    const record = { ...syntheticIncident(size), incident_id: 'INC_GONE', root_cause: `The ${SECRET} expired` };
    run(cli, ['store', '-'], { input: JSON.stringify(record) });
    fs.rmSync(cache, { recursive: true });
    rows[`${name}: first search`] = run(cli, ['search', SECRET], { expected: /INC_GONE/ });
    if (name !== 'this') continue;
    rows[`${name}: forget`] = run(cli, ['forget', 'INC_GONE']);
    if (isCached()) throw new Error('The forgotten text is still in the index.');
    rows[`${name}: search after forget`] = run(cli, ['search', SECRET], { expected: /NO_MATCH/ });
  }
  return rows;
}
