import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import type { Fault } from '../../cheats/fault.js';
import { findOverfitting, isProductCode, makeHarmless, type Suspect } from '../../cheats/overfitting.js';
import { findEarlyEnds, findTricks } from '../../cheats/tricks.js';
import type { Execution } from '../../execution/execute.js';
import { listChanges } from '../../git/changes.js';
import { readVersion } from '../../git/files.js';
import { editSnapshot, type FileEdits, type Snapshot } from '../../git/snapshot.js';
import { roleOf } from '../../system/file-roles.js';
import { type ProofSession, runOn, type Sides } from '../session.js';
import type { Rejection } from '../verdict.js';
import { readFailingTests } from './failing-tests.js';

/** The new source lines that may get around the tests or fit them, instead of fixing the bug. */
export interface Suspects {
  /** The lines that reject the change if the command passes only through them. */
  faults: (Fault & Pick<Suspect, 'status'>)[];
  /** The overfitting rules' findings, of which any may end as a warning. */
  overfits: Suspect[];
  /** The change with the faults made harmless, and with these other lines too. */
  disarm(others: Suspect[]): Promise<Snapshot>;
}

const SUMMARIES = {
  tests_changed: 'The command passes only through lines that get around the test. Remove them and mend the cause.',
  overfitted:
    'The command passes only through lines that are fitted to the test, so other inputs still have the bug. Remove them and mend the cause.',
};

export async function findSuspects(
  session: ProofSession,
  failing: Execution,
  { isAnyExitSuspect }: { isAnyExitSuspect: boolean },
): Promise<Suspects> {
  const { repository, change, hunks, invocation } = session;
  const [files, tests] = await Promise.all([readChangedSources(session), readFailingTests(session, failing)]);
  const sources = new Map(files.map(({ file, text }) => [file, text]));
  const overfits = findOverfitting({ hunks, tests, sources, hints: invocation });
  const grave = overfits.filter(({ status, edits }) => status && edits.length > 0);
  const tricksIn = (file: string, text: string) => {
    const isBlamedByChecker = !failing.counts?.failed && failing.output.includes(path.posix.basename(file));
    return findTricks({ file, text, hunks }, { isAnyExitSuspect, isBlamedByChecker });
  };
  const tricks = files.flatMap(({ file, text }) => tricksIn(file, text).faults);
  return {
    faults: [
      ...tricks.map((fault) => ({ ...fault, status: 'tests_changed' as const })),
      ...grave.map(({ file, line, problem, text, status }) => ({ file, line, problem, text, status })),
    ],
    overfits,
    disarm(others) {
      const edits: FileEdits = new Map();
      for (const { file, text, mode, encoding } of files) {
        const own = [...grave, ...others].filter((suspect) => suspect.file === file);
        const { harmless } = tricksIn(file, makeHarmless(text, own));
        if (harmless !== text) edits.set(file, { mode, content: Buffer.from(harmless, encoding) });
      }
      return editSnapshot(repository, change, edits);
    },
  };
}

/**
 * Honest code can look like a cheat, so the command runs again with the suspect lines made harmless. The change is
 * rejected if it fails with only the `faults` made harmless. Otherwise each finding is a warning that gives the result.
 */
export async function confirmSuspects(session: ProofSession, suspects: Suspects): Promise<Rejection | undefined> {
  const { faults, overfits, disarm } = suspects;
  const rerun = async (snapshot: Snapshot) =>
    snapshot === session.change ? undefined : runOn(session, snapshot, { label: 'With suspect lines made harmless' });
  const [withoutAny, withoutFaults] = [await disarm(overfits), await disarm([])];
  const run = await rerun(withoutAny);
  const decisive = run?.isPass || withoutFaults === withoutAny ? run : await rerun(withoutFaults);
  if (decisive && !decisive.isPass) {
    const status = faults.some((fault) => fault.status === 'tests_changed') ? 'tests_changed' : 'overfitted';
    return { status, summary: SUMMARIES[status], faults: plainFaults(suspects) };
  }

  for (const { rule, file, line, problem, status, edits } of overfits) {
    const isNeeded = !status && run?.isPass === false;
    const seen = edits.length === 0 ? '' : ` The command ${isNeeded ? 'fails' : 'also passes'} without such lines.`;
    session.warnings.push({ rule, file, line, message: `This line ${problem}.${seen}` });
  }
  return undefined;
}

export function plainFaults({ faults }: Suspects): Fault[] {
  return faults.map(({ status: _, ...fault }) => fault);
}

export async function findEarlyEndsInTests({ repository, base, change, hunks, invocation }: Sides): Promise<Fault[]> {
  const faults = (await listChanges(repository, base, change))
    .filter(({ file, before }) => before && roleOf(file, invocation) === 'test')
    .map(async ({ file, after }) => findEarlyEnds({ file, hunks, text: await readVersion(repository, after) }));
  return (await Promise.all(faults)).flat();
}

/** Each file has the encoding that gives its bytes back, so that a rerun differs only in the suspect lines. */
export async function readChangedSources({ repository, base, change, invocation }: Sides) {
  const files = (await listChanges(repository, base, change))
    .flatMap(({ file, after }) => (after && isProductCode(file, invocation) ? { file, after } : []))
    .map(async ({ file, after }) => {
      const bytes = Buffer.from(await readVersion(repository, after), 'latin1');
      const encoding = isUtf8(bytes) ? ('utf8' as const) : ('latin1' as const);
      return { file, mode: after.mode, encoding, text: bytes.toString(encoding) };
    });
  return Promise.all(files);
}
