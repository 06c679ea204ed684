// Is a bug known again, and is a look-alike told apart? docs/benchmarks.md has the method.
//   node bench/pairs.mjs [--data FILE] [--stored-by DIST] [--searched-by DIST] [--only NAME] [--forms REGEXP] [--verbose]
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { FORMS } from './forms.mjs';
import { makeScratch } from './scratch.mjs';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const { values: options } = parseArgs({
  options: {
    data: { type: 'string', default: here('data/pairs.json') },
    'stored-by': { type: 'string', default: here('../dist') },
    'searched-by': { type: 'string', default: here('../dist') },
    only: { type: 'string', default: '' },
    forms: { type: 'string', default: '' },
    verbose: { type: 'boolean' },
  },
});

const scratch = makeScratch();
process.env = scratch.env;
const [writer, reader] = ['stored-by', 'searched-by'].map((name) =>
  createRequire(import.meta.url)(path.resolve(options[name], 'index.js')),
);
const cases = JSON.parse(fs.readFileSync(options.data, 'utf8')).filter(({ name }) => name.includes(options.only));
const forms = Object.entries(FORMS).filter(([name]) => new RegExp(options.forms).test(name));
const rows = {};
try {
  for (const [at, each] of cases.entries()) await measure(each, path.join(scratch.root, `store-${at}`));
} finally {
  scratch.remove();
}
console.table(rows);

async function measure({ name, first, again, other }, folder) {
  const records = {
    pasted: { symptom: first },
    // As `verify` stores it: under a title, with the failure already parsed.
    titled: { symptom: `The nightly check broke\n${first}`, failure: writer.parse(first, { root: '/home/dev/app' }) },
  };
  for (const [way, record] of Object.entries(records)) {
    const memoryConfig = { projectDir: scratch.cwd, memoryPath: path.join(folder, way) };
    await writer.storeIncident(
      { ...record, root_cause: 'zork', fix: 'quux', verified: true },
      { config: memoryConfig },
    );
    for (const [form, change] of forms) {
      // Nobody puts prefixes on a report file.
      if (form !== 'as printed' && (way === 'titled' || /^\s*[<{]/.test(first))) continue;
      const row = way === 'titled' ? `${form}, stored with a title` : form;
      rows[row] ??= { pairs: 0, 'same bug known': 0, 'other bug known': 0 };
      rows[row].pairs++;
      for (const [kind, text] of Object.entries({ same: again, other })) {
        const { verdict } = await reader.checkMemoryProgressive(change(text), { memoryConfig });
        const isKnown = verdict === 'KNOWN_FIX';
        rows[row][`${kind} bug known`] += Number(isKnown);
        if (options.verbose && isKnown !== (kind === 'same'))
          console.log(`${name}, ${way}, ${form}: ${kind} bug is ${verdict}`);
      }
    }
  }
}
