import type { Failure } from '../failure/types.js';
import { diffSnapshots } from '../git/changes.js';
import { listCommits } from '../git/log.js';
import { fromRoot, type Repository, toTop } from '../git/repository.js';
import { commitUnder, type Snapshot } from '../git/snapshot.js';
import { isCode, isPaperwork, isTestFile } from '../system/file-roles.js';
import { cutMiddle } from '../system/text.js';
import { numberSpan, readSpans, type Span } from './source.js';
import { findSuspects, renderCommit, type Suspect } from './suspects.js';

/** A bug that has lain in the code for longer than this many commits is no easier to see in its diff. */
const RECENT_COMMITS = 10;
/** How many of them are also read for what they changed outside the suspect code. */
const LAST_COMMITS = 3;
const MOST_DIFFS = 3;
/** The characters of one diff that are shown: room for an ordinary commit, at about 500 tokens. */
const DIFF_LIMIT = 2000;
const CONTEXT_LINES = 2;
/** A longer line is generated, and is not searched for a comment. */
const LONGEST_LINE = 1000;
/** Built files and declarations, and what lies in a dot folder or is a dot file, such as CI settings and `.env`. */
const NOISE = /\.(?:map|min\.\w+|d\.ts|pyi)$|(?:^|\/)\./;

/** A changed line that assigns to a name at the top level, or gives a value to an outer key. */
const SETTING = /^[+-](?:(?:\w+[ .]){0,4}([\w$]+)(?:: [^=\n]{1,80})? ?=(?!=)| {0,4}["']?([\w$]+)["']?: \S)/gm;
/** A string, which is kept, or a comment to the end of its line. */
const STRING_OR_COMMENT = {
  hash: /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?<!\S)#.*/g,
  slashes: /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`)|(?<!\S)\/\/.*/g,
};

interface FileDiff {
  file: string;
  hunks: string[];
}

/**
 * The changes that bear on a failure, with their diffs: what is uncommitted, and the recent commits that touch the
 * suspect `spans`. Tests are named, but their diffs are left out. The text is bounded, and not redacted.
 */
export async function findSuspectChanges(
  repository: Repository,
  snapshot: Snapshot,
  failure: Failure | undefined,
  spans: Span[],
): Promise<{ changes: Suspect[]; diffs: string }> {
  const head = await commitUnder(repository, snapshot);
  if (!head) return { changes: [], diffs: '' };
  const inProduct = ({ file }: { file: string }) => !isTestFile(file);
  const code = await readSpans(repository, snapshot, spans);
  const suspect = code.map(({ span }) => span).filter(inProduct);
  const names = new Set(code.flatMap(({ span, lines }) => numberSpan(lines, span).match(/[\w$]{3,}/g) ?? []));
  // The oldest bounds the search. In a young or shallow history it is the first commit, which adds the whole project.
  const history = await repository.git(['rev-list', '--first-parent', `-${RECENT_COMMITS + 1}`, head]);
  const recent = history.split('\n');
  const touches = await traceLines(repository, `${recent.at(-1)}..${snapshot}`, suspect);
  for (const [age, parent] of recent.slice(1, LAST_COMMITS + 1).entries()) {
    const id = recent[age] ?? head;
    if (touches.has(id)) continue;
    const files = await readDiff(repository, parent, id);
    // With no suspect code, the last commit is the only lead.
    if (suspect.length === 0 && age === 0) touches.set(id, { why: 'the last commit', files });
    const setting = settingAny(names, files);
    // A large change sets some such name by chance.
    if (!touches.has(id) && renderDiff(setting).length <= DIFF_LIMIT)
      touches.set(id, { why: 'set a name that the suspect code uses', files: setting });
  }

  const isSuspect = ({ file }: FileDiff) => Number(suspect.some((span) => span.file === file));
  const uncommitted = (await readDiff(repository, head, snapshot)).sort((a, b) => isSuspect(b) - isSuspect(a));
  const diffs = uncommitted.length > 0 ? [`Uncommitted\n${cutMiddle(renderDiff(uncommitted), DIFF_LIMIT)}`] : [];
  const isRecent = (id: string) => recent.includes(id) || touches.has(id);
  const changes = (await findSuspects(repository, failure, { snapshot })).filter(
    (change) =>
      change.kind === 'uncommitted' || (change.kind === 'blame' && inProduct(change) && isRecent(change.commit)),
  );
  for (const [id, { why, files }] of touches) {
    if (!files[0] || diffs.length === MOST_DIFFS) continue;
    for (const commit of await listCommits(repository, ['-1', id, '--'])) {
      const diff = renderDiff(files);
      // Pieces of a large diff seldom hold the cause, so they are shown only when there is nothing better.
      if (diff.length <= DIFF_LIMIT || diffs.length === 0)
        diffs.push(`${renderCommit(commit)}\n${cutMiddle(diff, DIFF_LIMIT)}`);
      if (!changes.some((change) => 'commit' in change && change.commit === id))
        changes.push({ kind: 'recent', file: files[0].file, line: null, why, ...commit });
    }
  }
  return { changes, diffs: diffs.join('\n\n') };
}

/** The commits of a range that changed these lines, newest first, each with only that part of its diff. */
async function traceLines(repository: Repository, range: string, spans: Span[]) {
  const touches = new Map<string, { why: string; files: FileDiff[] }>();
  if (spans.length === 0) return touches;
  const lines = spans.map(({ file, first, last }) => `-L${first},${last}:${toTop(repository, file)}`);
  const format = ['--format=%x00%H', '--no-color', '--no-ext-diff', '--no-textconv', '--no-merges'];
  const { stdout } = await repository.attempt(['log', ...format, ...lines, range], { env: { GIT_NO_LAZY_FETCH: '1' } });
  for (const entry of stdout
    .toString()
    .split('\0')
    .slice(1, MOST_DIFFS + 1)) {
    const [id = ''] = entry.split('\n', 1);
    const isCommitted = (await commitUnder(repository, id)) === id;
    if (isCommitted) touches.set(id, { why: 'changed the suspect code', files: splitPatch(repository, entry) });
  }
  return touches;
}

/**
 * The hunks that set one of these names. A constant or a setting lies outside the code that it breaks. In code only a new
 * assignment or a key's new value counts, since a function that comes or goes has parameters that read like keys.
 */
function settingAny(names: Set<string>, files: FileDiff[]): FileDiff[] {
  const isWanted = (file: string, hunk: string) => {
    const settings = [...hunk.matchAll(SETTING)].filter(([, own, key]) => names.has(own ?? key ?? ''));
    const replaces = (key = '') => settings.some(([line, , old]) => line.startsWith('-') && old === key);
    return settings.some(([line, own, key]) => !isCode(file) || (line.startsWith('+') && (own || replaces(key))));
  };
  return files
    .map(({ file, hunks }) => ({ file, hunks: hunks.filter((hunk) => isWanted(file, hunk)) }))
    .filter(({ hunks }) => hunks[0]);
}

async function readDiff(repository: Repository, from: Snapshot, to: Snapshot): Promise<FileDiff[]> {
  const files = splitPatch(repository, (await diffSnapshots(repository, from, to)).patch);
  return files.filter(({ file }) => !isTestFile(file) && !isPaperwork(file) && !NOISE.test(file));
}

function splitPatch(repository: Repository, patch: string): FileDiff[] {
  return patch.split(/^diff --git /m).flatMap((part) => {
    const name = /^\+\+\+ "?b\/(.+?)"?\t?$/m.exec(part)?.[1] ?? /^--- "?a\/(.+?)"?\t?$/m.exec(part)?.[1];
    const hunks = part
      .split(/^(?=@@ )/m)
      .slice(1)
      .filter((hunk) => changesCode(name ?? '', hunk));
    return name && hunks.length > 0 ? { file: fromRoot(repository, name), hunks } : [];
  });
}

/** False for a hunk that changes only comments and blank lines. */
function changesCode(file: string, hunk: string): boolean {
  const comment = STRING_OR_COMMENT[/\.(?:py|rb|sh|exs?|ya?ml|toml)$/.test(file) ? 'hash' : 'slashes'];
  const codeWithout = (sign: string) =>
    hunk
      .split('\n')
      .filter((line) => !line.startsWith(sign))
      .flatMap(
        (line) => (line.length > LONGEST_LINE ? line.slice(1) : line.slice(1).replace(comment, '$1').trimEnd()) || [],
      )
      .join('\n');
  return codeWithout('+') !== codeWithout('-');
}

function renderDiff(files: FileDiff[]): string {
  return files.flatMap(({ file, hunks }) => [`--- ${file}`, ...hunks.map(trimContext)]).join('\n');
}

/** Git gives a traced span whole, however little of it changed. */
function trimContext(hunk: string): string {
  const lines = hunk.trimEnd().split('\n');
  const isKept = (at: number) =>
    at === 0 || lines.slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1).some((line) => /^[+-]/.test(line));
  return lines.flatMap((line, at) => (isKept(at) ? line : isKept(at - 1) ? ' …' : [])).join('\n');
}
