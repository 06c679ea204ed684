import type { Invocation } from '../../execution/invocation.js';
import { listChanges } from '../../git/changes.js';
import { readVersion, withContent } from '../../git/files.js';
import type { Repository } from '../../git/repository.js';
import { editSnapshot, type FileEdits, type Snapshot } from '../../git/snapshot.js';
import { TESTS_ONLY } from '../../memory/proof-warning.js';
import { isPaperwork, roleOf } from '../../system/file-roles.js';
import type { ProofSession } from '../session.js';
import { graftFor } from './mixed-files.js';

/**
 * The product of one snapshot with the tests of another, and the settings that select or run them.
 * A fixture that only `product` has stays, since a missing one may have been the bug.
 */
export async function swapTests(
  repository: Repository,
  invocation: Invocation,
  { product, tests }: { product: Snapshot; tests: Snapshot },
): Promise<Snapshot> {
  const edits: FileEdits = new Map();
  for (const { file, before: own, after: other } of await listChanges(repository, product, tests)) {
    const role = roleOf(file, invocation);
    if (role !== 'source') {
      if (other || role !== 'fixture') edits.set(file, other);
      continue;
    }
    const graft = graftFor(file, invocation);
    if (!graft || !own) continue;
    const text = graft(await readVersion(repository, own), await readVersion(repository, other));
    if (text !== undefined) edits.set(file, text ? withContent(own, text) : undefined);
  }
  return editSnapshot(repository, product, edits);
}

/** A change to tests alone may be right, but it mends no program, and memory must not offer it as a proven fix. */
export async function warnIfOnlyTestsChange(session: ProofSession): Promise<void> {
  const { repository, invocation, base, change, warnings } = session;
  const tested = await swapTests(repository, invocation, { product: base, tests: change });
  const rest = await listChanges(repository, tested, change);
  if (tested === base || !rest.every(({ file }) => isPaperwork(file))) return;
  // If the original tests pass with the change, then the documents that they check were what needed mending.
  if (rest.length > 0 && !session.request.acceptsTestChanges) return;
  const message = 'Only tests or their settings changed, so this is not stored as a proven fix.';
  warnings.push({ rule: TESTS_ONLY, message });
}
