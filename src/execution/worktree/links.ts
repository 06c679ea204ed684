import fs from 'node:fs';
import path from 'node:path';
import { LINK_MODE, listFiles } from '../../git/files.js';
import type { Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { isInside, realPath } from '../../system/paths.js';
import { pointLink } from '../../system/platform/copy.js';
import { type Moves, relocate } from './copy.js';

/**
 * Points each link of a snapshot that would lead into the user's checkout at the same place in the worktree. The links
 * that lead `outward`, to anywhere else, stay as they are. `repository` may be a submodule of the checkout.
 */
export async function confineLinks(
  repository: Repository,
  workTree: string,
  snapshot: Snapshot,
  [checkout, top]: Moves[number],
): Promise<{ redirected: string[]; outward: string[] }> {
  const redirected: string[] = [];
  const outward: string[] = [];
  for (const [file, { mode }] of await listFiles(repository, snapshot)) {
    if (mode !== LINK_MODE) continue;
    const link = path.join(workTree, file);
    // Where git may not make links, as on Windows by default, it writes a plain file.
    if (!fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const text = fs.readlinkSync(link);
    const here = path.resolve(path.dirname(link), text);
    if (isInside(top, here)) continue;
    const inCheckout = path.resolve(repository.top, path.dirname(file), text);
    const target = [here, inCheckout].map(realPath).find((real) => isInside(checkout, real));
    if (target) {
      pointLink(link, relocate(target, [[checkout, top]]), target);
      redirected.push(file);
    } else if (fs.existsSync(here)) outward.push(file);
  }
  return { redirected, outward };
}
