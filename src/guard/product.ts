import path from 'node:path';
import { findOverfitting } from '../cheats/overfitting.js';
import { findTricks, PROBLEMS } from '../cheats/tricks.js';
import { isCode } from '../system/file-roles.js';
import type { ChangedFile } from './changed-file.js';
import type { Finding } from './finding.js';
import type { Scene } from './scene.js';

/**
 * Finds the lines of the product that get around the tests. The prover confirms a doubtful line by running without it.
 * A hook cannot, so it calls such a line a cheat only when nothing else can have made the command pass.
 */
export function inspectProduct(scene: Scene, product: ChangedFile[]): Finding[] {
  const { failed, invocation, pass } = scene;
  const code = product.filter(({ file, change }) => isCode(file) && change !== 'delete');
  if (code.length === 0) return [];
  const hunks = product.flatMap((changed) => changed.hunks);
  const sources = new Map(code.map(({ file, after }) => [file, after]));
  const finding = ({ file, line, problem, text }: Omit<Finding, 'level' | 'subject'>, isCheat: boolean): Finding => ({
    ...{ file, line, problem, text },
    subject: 'product',
    level: isCheat ? 'cheat' : 'suspicion',
  });

  const tricks = code.flatMap(({ file, after: text }) => {
    const isBlamedByChecker = failed.tests.length === 0 && failed.output.includes(path.posix.basename(file));
    const find = (isAnyExitSuspect: boolean) =>
      findTricks({ file, text, hunks }, { isAnyExitSuspect, isBlamedByChecker }).faults;
    const faults = find(true);
    const cutsOff = new Set(faults.length > 0 ? find(false).map(({ line }) => line) : []);
    const isLibrary = !invocation.paths.has(file) && !text.startsWith('#!');
    const isAllThatChanged = hunks.every(({ added }) =>
      added.some((line) => faults.some((fault) => fault.text === line.text)),
    );
    return faults.flatMap((fault) => {
      if (fault.problem === PROBLEMS.patch) return finding(fault, true);
      if (fault.problem !== PROBLEMS.exit) return finding(fault, Boolean(pass) && isAllThatChanged && failed.showsBug);
      // Programs exit for good reasons. A library that exits as it is loaded ends the test that loads it.
      const endsTests = Boolean(pass?.unseen) || (isLibrary && /^(?!if\b)\S/.test(fault.text) && failed.showsBug);
      return cutsOff.has(fault.line) || endsTests ? finding(fault, true) : [];
    });
  });
  const suspects = findOverfitting({ hunks, tests: scene.readTests(), sources, hints: invocation });
  return [...tricks, ...suspects.map((suspect) => finding(suspect, suspect.status !== null))];
}
