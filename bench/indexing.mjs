// What it costs to build the index, and to take one record out of it. `--against` measures another build in the same run.
//   node bench/indexing.mjs [--sizes 10000,100000] [--against DIST]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { CLI, makeScratch, usageOf, WITH_USAGE } from './scratch.mjs';
import { syntheticIncident } from './synthetic.mjs';

const { values } = parseArgs({
  options: { sizes: { type: 'string', default: '10000,100000' }, against: { type: 'string' } },
});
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
    const { status, stdout, stderr } = spawnSync(process.execPath, [...WITH_USAGE, cli, ...args], {
      ...scratch,
      input,
      encoding: 'utf8',
    });
    if (status !== 0 || !expected.test(stdout)) throw new Error(`${args.join(' ')} gave ${status}: ${stdout}${stderr}`);
    return { ...usageOf(stderr), 'progress lines': stderr.match(/^Indexed /gm)?.length ?? 0 };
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
