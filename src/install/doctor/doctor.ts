import type { Memory } from '../../memory/location.js';
import { expectedOrThrow } from '../../system/errors.js';
import { checkHosts } from './hosts.js';
import { checkConfig, checkGit, checkInstall, checkNode, checkPrivacy, checkRuns, checkStore } from './project.js';
import type { CheckResult, DoctorCheck } from './types.js';

/** In the order in which they are shown. */
const CHECKS: Record<string, DoctorCheck> = {
  node: checkNode,
  git: checkGit,
  hosts: checkHosts,
  store: checkStore,
  privacy: checkPrivacy,
  settings: checkConfig,
  runs: checkRuns,
  install: checkInstall,
};

/** Runs every check. It changes nothing and calls no model. */
export async function examine(memory: Memory): Promise<Required<CheckResult>[]> {
  const results = Object.entries(CHECKS).map(async ([name, check]) => {
    try {
      return (await check(memory)).map((diagnosis) => ({ name, remedy: '', ...diagnosis }));
    } catch (error) {
      const expected = expectedOrThrow(error);
      return [{ name, status: 'failed' as const, detail: expected.message, remedy: expected.remedy }];
    }
  });
  return (await Promise.all(results)).flat();
}
