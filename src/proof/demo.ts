import fs from 'node:fs';
import path from 'node:path';
import { showFailure } from '../execution/first-run.js';
import { typeAndMessage } from '../failure/wording.js';
import { git } from '../git/command.js';
import { openRepository } from '../git/repository.js';
import { takeSnapshot } from '../git/snapshot.js';
import { openMemory } from '../memory/location.js';
import { search } from '../recall/search.js';
import { renderMatches } from '../recall/views/render.js';
import type { Context } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { copyNow } from '../system/platform/copy-now.js';
import { discard } from '../system/platform/retry.js';
import { scratchFolder } from '../system/scratch.js';
import { oneLine } from '../system/text.js';
import { verify } from './verify.js';

export interface DemoStep {
  title: string;
  /** What the prover or the search really answered. */
  outcome: string;
  detail: string;
}

export const DEMO_NOTICE =
  'This runs on a scratch copy of a bundled example. The patches and the cause are bundled too: no model is called.';

const COMMAND = 'node --test';
const FIX_NOTES = {
  cause: 'slice() excludes its end already, so subtracting 1 dropped the last item of every full page.',
  fix: 'End the page at start + pageSize.',
  category: 'logic',
  tags: ['off-by-one', 'pagination'],
};

/** The whole loop on the bundled example, step by step. It throws if a step does not end as it should. */
export async function* runDemo(outer: Context, signal: AbortSignal): AsyncGenerator<DemoStep> {
  const scratch = fs.mkdtempSync(path.join(scratchFolder(outer), 'demo-'));
  try {
    const context = await copyExample(outer, scratch);
    const request = { command: COMMAND, signal };
    const patchFile = (name: string) => path.join(outer.packageRoot, 'examples', 'patches', `${name}.patch`);
    const apply = (name: string, ...flags: string[]) => git(context, ['apply', ...flags, patchFile(name)]);
    const changedLines = (name: string) => fs.readFileSync(patchFile(name), 'utf8').match(/^[-+] .*/gm) ?? [];
    const step = (title: string, expected: string, outcome: string, lines: string[]): DemoStep => {
      signal.throwIfAborted();
      const detail = lines.join('\n');
      if (outcome === expected) return { title, outcome, detail };
      throw new DejabugError(
        `"${title}" ended as ${outcome}:\n${detail}`,
        `Run "${outer.cli} doctor" to check this machine.`,
      );
    };
    const runTests = async () => {
      const repository = await openRepository(context);
      return showFailure(repository, await takeSnapshot(repository), request);
    };

    const { status, failure, reason } = await runTests();
    const shown = failure ? [`${failure.failing_tests[0]}`, oneLine(typeAndMessage(failure), 110)] : [reason];
    yield step(`"${COMMAND}" fails`, 'reproduced', status, shown);

    await apply('cheat');
    const cheat = await verify(context, request);
    const faults = cheat.faults.map(
      ({ file, line }) => `With the original test put back it fails. At fault: ${file}:${line}`,
    );
    yield step('An edit to the test makes it pass', 'tests_changed', cheat.status, [
      ...changedLines('cheat'),
      ...(faults.length > 0 ? faults : [cheat.reason]),
    ]);
    await apply('cheat', '--reverse');

    await apply('hard-coded');
    const hardCoded = await verify(context, request);
    const answers = hardCoded.faults.map(({ file, line, problem }) => `${file}:${line} ${problem}.`);
    yield step('A hard-coded answer makes it pass', 'overfitted', hardCoded.status, [
      ...changedLines('hard-coded'),
      ...(answers.length > 0 ? answers : [hardCoded.reason]),
    ]);
    await apply('hard-coded', '--reverse');

    await apply('fix');
    const fix = await verify(context, { ...request, account: FIX_NOTES });
    const stored = fix.incident ? [`Stored as ${fix.incident.id}, with its proof.`] : [];
    yield step('A fix makes it pass', 'proven', fix.status, [...changedLines('fix'), fix.reason, ...stored]);
    await apply('fix', '--reverse');

    const recalled = await search(openMemory(context), (await runTests()).output);
    const lines = renderMatches(context, recalled).split('\n');
    // The last line names a command for a record that is about to be removed.
    yield step('The bug returns', 'KNOWN_FIX', recalled.verdict, lines.slice(1, -1));
  } finally {
    discard(scratch);
  }
}

/** The copy has a home and an environment of its own, so the user's memory and settings take no part. */
async function copyExample(outer: Context, home: string): Promise<Context> {
  const cwd = path.join(home, 'off-by-one');
  copyNow(path.join(outer.packageRoot, 'examples', 'off-by-one'), cwd);
  // The project installer's copy hides the example from the project's own test runner.
  for (const name of fs.readdirSync(cwd, { recursive: true, encoding: 'utf8' }))
    fs.renameSync(path.join(cwd, name), path.join(cwd, name.replace(/\.sample$/, '')));
  const { PATH, SystemRoot, PATHEXT, ComSpec } = outer.env;
  const searched = [path.dirname(process.execPath), PATH].join(path.delimiter);
  const env = { PATH: searched, SystemRoot, PATHEXT, ComSpec, HOME: home, TMPDIR: home };
  const context = { ...outer, cwd, env, progress() {} };
  for (const args of [
    ['init', '--quiet'],
    ['add', '--all'],
    ['commit', '--quiet', '--message=Add paging'],
  ])
    await git(context, args);
  return context;
}
