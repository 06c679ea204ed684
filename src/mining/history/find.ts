import { type CommitInFull, readChanges, readCommitsSince } from '../../git/log.js';
import { changedLines, type FilePatch } from '../../git/patch.js';
import type { Memory } from '../../memory/location.js';
import { isPaperwork, isTestFile } from '../../system/file-roles.js';
import { oneLine, plural } from '../../system/text.js';
import { readExplanation } from '../explanation.js';
import type { MinedFix } from '../mined-fix.js';
import { claimsFix, isChore, readSubject } from './subjects.js';

/** A commit that touches more files is a bulk change, even if its message calls it a fix. */
const FILE_LIMIT = 50;
/** In a cause that the commit message states, and in one that is only the rest of the message. */
const CONFIDENCE = { stated: 0.6, guessed: 0.3 };

/** The fixes and reverts in the history of HEAD. */
export async function findInHistory(memory: Memory, since: number): Promise<MinedFix[]> {
  if (!memory.project.git) {
    memory.context.progress('No commits to read: this is not a git repository');
    return [];
  }
  const commits = await readCommitsSince(memory.context, memory.project, since);
  const chosen = commits.filter(isWorthReading);
  memory.context.progress(`Reading ${plural(chosen.length, 'possible fix commit')}`);
  const shas = chosen.map(({ commit }) => commit);
  const changes = await readChanges(memory.context, memory.project, shas);
  const undone = undoneCommits(commits);
  return chosen.reverse().flatMap((commit) => {
    const patches = changes.get(commit.commit) ?? [];
    if (patches.length > FILE_LIMIT || !patches.some(changesBehaviour)) return [];
    return [describe(commit, patches, undone.get(commit.commit))];
  });
}

function isWorthReading(commit: CommitInFull): boolean {
  const reverted = revertedSubject(commit);
  const prose = proseOf(commit);
  if (reverted === undefined) {
    const subject = readSubject(commit.subject);
    return claimsFix(subject, commit.body) && !isChore(subject, prose);
  }
  // A revert of a revert is no fix. Nor is a revert of a chore, unless its message says what the chore broke.
  if (/^revert\b/i.test(reverted)) return false;
  const subject = readSubject(reverted);
  return (
    prose !== '' || !isChore(/^(?:feat|refactor|perf)/.test(subject.type) ? { ...subject, type: '' } : subject, '')
  );
}

function revertedSubject({ subject }: CommitInFull): string | undefined {
  return /^(?:revert(?:s|ed)?|roll ?back|back out)\b(?:\(.*?\))?:? *(.+)/i
    .exec(subject)?.[1]
    ?.replace(/^"(.*)".*/, '$1');
}

/** Maps each commit that a revert undid to that revert. A revert that was itself undone does not count. */
function undoneCommits(newestFirst: CommitInFull[]): Map<string, string> {
  const undone = new Map<string, string>();
  for (const { commit: sha, body } of newestFirst) {
    const target = /This reverts commit ([0-9a-f]{40,64})/.exec(body)?.[1];
    if (target && !undone.has(sha)) undone.set(target, sha);
  }
  return undone;
}

function describe(commit: CommitInFull, patches: FilePatch[], undoneBy: string | undefined): MinedFix {
  const prose = proseOf(commit);
  const { cause, fix, rest } = readExplanation(prose);
  const reverted = revertedSubject(commit);
  const { scope, text } = readSubject(commit.subject);
  const title = reverted ? commit.subject : `${scope && `${scope}: `}${text}`;
  const tests = addedTests(patches);
  const remedy = reverted ? `Reverted "${reverted}".` : fix || commit.subject;
  return {
    source: { kind: 'git', ref: commit.commit },
    key: commit.commit,
    time: commit.time,
    symptom: `${title}\n\n${prose}`,
    cause: reverted ? `The change "${reverted}" had to be undone. ${cause || rest}`.trim() : cause || rest,
    fix: `${undoneBy ? `Later reverted in ${undoneBy.slice(0, 10)}: ` : ''}${remedy}`,
    confidence: cause ? CONFIDENCE.stated : CONFIDENCE.guessed,
    patches: patches.filter(({ file }) => !isPaperwork(file)),
    tags: [...(reverted ? ['revert'] : []), ...(undoneBy ? ['reverted'] : []), ...(scope ? [scope.toLowerCase()] : [])],
    extra: { ...(tests.length > 0 && { tests_added: tests }) },
  };
}

/** The body without trailers, which hold names and addresses and nothing about the bug. */
function proseOf({ body }: CommitInFull): string {
  return body.replace(TRAILER, '').trim();
}

const TRAILER =
  /^(?:[\w-]{1,30}-(?:by|id|on|url|to):|cc:|This reverts commit [0-9a-f]+\.?$|\(cherry picked from|\W{0,4}Generated with |(?:fix(?:es)?|closes?|resolves?|refs?):? (?:#\d+|https?:\S+)\.?$).*\n?/gim;

function changesBehaviour({ file, hunks }: FilePatch): boolean {
  if (isPaperwork(file) || /^\.github\/|(?:^|\/)\.(?:gitignore|editorconfig|eslint|prettier)/.test(file)) return false;
  if (hunks.length === 0) return true;
  // Where indentation is syntax, a change to it can be the whole fix.
  const spacing = /\.(?:py|ya?ml)$|Makefile$/.test(file) ? /(?<=\S)\s+/g : /\s+/g;
  const version = MANIFEST.test(file) ? /[~^=<>v]{0,2}\d[\w.+-]*/g : /^$/g;
  const [before, after] = (['-', '+'] as const).map((sign) =>
    hunks
      .flatMap(({ lines }) => lines.filter((line) => line[0] === ' ' || line[0] === sign).map((line) => line.slice(1)))
      .filter((line) => !/^\s*(?:\/\/|\/\*|\* |\*\/|# |$)/.test(line))
      .map((line) => line.replace(spacing, '').replace(version, ''))
      .join(''),
  );
  return before !== after;
}

const MANIFEST =
  /(?:^|\/)(?:package\.json|requirements[\w-]*\.txt|pyproject\.toml|Cargo\.toml|go\.mod|Gemfile|pom\.xml)$/;
const TEST_NAME =
  /^\s*(?:(?:it|test)(?:\.\w+)?[( ]\s*(['"`])(.+?)\1|(?:async |pub |public )?(?:def|func|fn|void) (test\w+))/i;

/** Each as `file: name`, or as the file where no name is recognised. */
function addedTests(patches: FilePatch[]): string[] {
  return patches
    .filter(({ file }) => isTestFile(file))
    .flatMap(({ file, change, hunks }) => {
      const names = changedLines(hunks, '+').flatMap((line) => TEST_NAME.exec(line)?.slice(2).find(Boolean) ?? []);
      return names.length > 0 ? names.map((name) => `${file}: ${oneLine(name, 120)}`) : change === 'add' ? [file] : [];
    })
    .slice(0, 20);
}
