import type { Invocation } from '../../execution/invocation.js';
import { listChanges } from '../../git/changes.js';
import { readVersion, withContent } from '../../git/files.js';
import type { Repository } from '../../git/repository.js';
import { editSnapshot, type FileEdits, type Snapshot } from '../../git/snapshot.js';
import { roleOf } from '../../system/file-roles.js';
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
