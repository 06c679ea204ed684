import { diffSnapshots } from '../git/changes.js';
import { readInSnapshot } from '../git/files.js';
import { fromRoot, type Repository, toTop } from '../git/repository.js';
import { commitUnder, findCommit, type Snapshot } from '../git/snapshot.js';
import { isTestFile } from '../system/file-roles.js';
import { cutMiddle } from '../system/text.js';
import { renderCommit, type Suspect } from './suspects.js';

/** Further suspects are rarely the cause, and are listed without their diffs. */
const MOST_DIFFS = 4;
/** A commit that is merely recent is a weak lead, so fewer of those are shown. */
const MOST_RECENT = 2;
/** The characters of one diff that are shown: room for an ordinary commit, at about 500 tokens. */
const DIFF_LIMIT = 2000;
const NOISE = /(?:^|\/)(?:[\w.-]*[.-]lock(?:\.\w+)?|go\.sum|[^/]*\.(?:md|map|min\.\w+)|\.env[^/]*)$/i;

/** What the likeliest suspects changed, with each suspect's own file first. It is bounded, and not redacted. */
export async function renderSuspectDiffs(repository: Repository, snapshot: Snapshot, suspects: Suspect[]) {
  const ofKind = (wanted: Suspect['kind']) => suspects.filter(({ kind }) => kind === wanted);
  const chosen = [...ofKind('uncommitted').slice(0, 1), ...ofKind('blame'), ...ofKind('recent').slice(0, MOST_RECENT)];
  const diffs: string[] = [];
  for (const suspect of chosen) {
    if (diffs.length === MOST_DIFFS) break;
    const isCommit = suspect.kind !== 'uncommitted';
    const from = isCommit
      ? await findCommit(repository, `${suspect.commit}^`)
      : await commitUnder(repository, snapshot);
    // A first commit, or the oldest of a shallow clone, adds the whole project and so points at nothing.
    if (!from) continue;
    const { patch } = await diffSnapshots(repository, from, isCommit ? suspect.commit : snapshot);
    const files = splitPatch(repository, patch, suspect);
    const text = isCommit ? await narrow(repository, snapshot, files, suspect) : cutMiddle(join(files), DIFF_LIMIT);
    if (text) diffs.push(`${isCommit ? renderCommit(suspect) : 'Uncommitted'}\n${text}`);
  }
  return diffs.join('\n\n');
}

interface FileDiff {
  file: string;
  hunks: string[];
}

/**
 * The hunks of each file, without binary files, lockfiles and documents. Tests are left out of a commit that is merely
 * recent, since they are most of its lines and rarely the cause.
 */
function splitPatch(repository: Repository, patch: string, { kind, file: firstFile }: Suspect): FileDiff[] {
  const files = patch.split(/^diff --git /m).flatMap((part) => {
    const name = /^\+\+\+ "?b\/(.+?)"?\t?$/m.exec(part)?.[1] ?? /^--- "?a\/(.+?)"?\t?$/m.exec(part)?.[1];
    const hunks = part.split(/^(?=@@ )/m).slice(1);
    const isWanted = name && hunks.length > 0 && !NOISE.test(name) && !(kind === 'recent' && isTestFile(name));
    return isWanted ? { file: fromRoot(repository, name), hunks } : [];
  });
  return files.sort((a, b) => Number(b.file === firstFile) - Number(a.file === firstFile));
}

/**
 * The widest part of a commit that fits: all of it, the suspect's file, or the hunks that wrote the suspect's line.
 * Otherwise nothing, since the two ends of a large diff say nothing about the failure.
 */
async function narrow(repository: Repository, snapshot: Snapshot, files: FileDiff[], { file, line }: Suspect) {
  const own = files.filter((diff) => diff.file === file);
  const fitting = [files, own].map(join).find((text) => text && text.length <= DIFF_LIMIT);
  if (fitting || !line) return fitting;
  const source = await readInSnapshot(repository, snapshot, toTop(repository, file));
  const written = `\n+${source?.split('\n')[line - 1]}\n`;
  const text = join(own.map(({ hunks }) => ({ file, hunks: hunks.filter((hunk) => hunk.includes(written)) })));
  return text.length <= DIFF_LIMIT ? text : undefined;
}

function join(files: FileDiff[]): string {
  return files
    .flatMap(({ file, hunks }) => (hunks.length > 0 ? [`--- ${file}\n`, ...hunks] : []))
    .join('')
    .trimEnd();
}
