import fs from 'node:fs';
import path from 'node:path';
import { openRepository } from '../../src/git/repository.js';
import { takeSnapshot } from '../../src/git/snapshot.js';
import { parseLogpoint } from '../../src/why/logpoints.js';
import { why } from '../../src/why/why.js';
import { makeRunnerSandbox, RUNNERS } from '../observer/support.js';

/** Runs `why` on a new repository of these files. Unless `runs` is given, nothing is repeated to rule out luck. */
export async function whyIn(files, command, { at = [], change = {}, ...options } = {}) {
  const box = makeRunnerSandbox(files);
  box.write(change);
  const repository = await openRepository(box.context);
  const request = { command, runs: 1, at: at.map(parseLogpoint), ...options };
  return why(repository, await takeSnapshot(repository), request);
}

/** The entry of one of the runners' packages, for a setting that cannot find it by name. */
export const packagePath = (name) => fs.realpathSync(path.join(RUNNERS, name));
