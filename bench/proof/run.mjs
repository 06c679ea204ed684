// How often the prover is right about real fixes and lazy ones. See docs/benchmarks.md.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { makeScratch } from '../scratch.mjs';
import { cloneOf, readList } from './cases.mjs';
import { judgeDiff, loadRules } from './rules.mjs';
import { verifyCase } from './verify.mjs';

const USAGE = `node bench/proof/run.mjs real|lazy|diffs --clones DIR [options]

  real    verify each real fix, source and tests together. Needs --commits
  lazy    verify each lazy fix. Without --commits, only the overfitting rules judge it
  diffs   apply the overfitting rules to real fix commits

  --clones DIR     holds a clone of owner/name as DIR/owner+name, with its dependencies installed
  --commits FILE   JSON Lines of {repo, commit}. To run a fix, add its {command, test_files}, and {modules}
                   if it needs another node_modules than the clone's, as a path from FILE's folder
  --split NAME     only the entries with this split: tune or held-out
  --only PATTERN   only the entries whose name matches
  --diff-only      give the rules the changed lines and the tests, but not the source files
  --cli FILE       another build's dist/cli.js`;

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { clones: text, commits: text, split: text, only: text, cli: text, 'diff-only': { type: 'boolean' } },
});
const [mode] = positionals;
if (!['real', 'lazy', 'diffs'].includes(mode) || !values.clones || (mode === 'real' && !values.commits)) {
  console.error(USAGE);
  process.exit(2);
}

const bundled = (name) => readList(fileURLToPath(new URL(`${name}.jsonl`, import.meta.url)));
const commits = values.commits ? readList(values.commits) : undefined;
const runsCommands = mode !== 'diffs' && commits !== undefined;
const nameOf = ({ repo, commit, kind }) => [repo.split('/')[1], commit.slice(0, 7), kind].filter(Boolean).join('-');
const entries = (mode === 'lazy' ? lazyFixes() : (commits ?? bundled('real-diffs'))).filter(
  (entry) => (!values.split || entry.split === values.split) && new RegExp(values.only ?? '').test(nameOf(entry)),
);

const scratch = makeScratch();
const counts = new Map();
try {
  const rules = runsCommands ? undefined : await loadRules(scratch.env.TMPDIR);
  for (const entry of entries) {
    if (runsCommands && !entry.command) throw new Error(`${nameOf(entry)} has no "command" in ${values.commits}.`);
    const clone = cloneOf(values.clones, entry);
    const { status, notes } = runsCommands
      ? verifyCase(clone, entry, values)
      : judgeDiff(rules, clone, entry, { isDiffOnly: values['diff-only'] });
    counts.set(status, (counts.get(status) ?? 0) + 1);
    if (mode === 'diffs' && status === 'clean') continue;
    console.log([`${nameOf(entry)}: ${status}`, ...notes.map((note) => note.slice(0, 200))].join('\n    '));
  }
} finally {
  scratch.remove();
}
console.log();
for (const [status, count] of counts)
  console.log(`${status}: ${count} of ${entries.length} (${((100 * count) / entries.length).toFixed(1)}%)`);

function lazyFixes() {
  return bundled('lazy-fixes').flatMap((lazy) => {
    const real = commits?.find(({ commit }) => commit === lazy.commit);
    return commits && !real ? [] : { ...real, ...lazy };
  });
}
