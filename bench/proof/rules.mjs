// The overfitting rules alone, on diffs. Nothing from the repositories is run.
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'tsup';
import { git } from './cases.mjs';

/** The rules are not part of the library, so they are built from the source into `folder`. */
export async function loadRules(folder) {
  const source = (name) => fileURLToPath(new URL(`../../src/${name}.ts`, import.meta.url));
  const entry = { rules: source('cheats/overfitting'), roles: source('system/file-roles'), patch: source('git/patch') };
  await build({
    entry,
    outDir: folder,
    format: 'esm',
    outExtension: () => ({ js: '.mjs' }),
    config: false,
    silent: true,
  });
  const modules = Object.keys(entry).map((name) => import(pathToFileURL(path.join(folder, `${name}.mjs`))));
  return Object.assign({}, ...(await Promise.all(modules)));
}

/** Judges a commit, or a lazy fix in its place, against the whole text of the test files that the commit touches. */
export function judgeDiff(
  { findOverfitting, isTestFile, parsePatch, toHunks },
  clone,
  { commit, edits },
  { isDiffOnly },
) {
  const show = (revision, file) => git(clone, 'show', `${revision}:${file}`);
  const patches = parsePatch(git(clone, 'diff', '--no-renames', '--diff-filter=d', `${commit}^`, commit));
  const files = patches.map(({ file }) => file);
  const tests = files.filter(isTestFile).map((file) => ({ file, text: show(commit, file) }));
  const sources = new Map();
  const hunks = edits ? [] : toHunks(patches);
  const numbered = (first, texts) => texts.map((text, offset) => ({ line: first + offset, text }));

  for (const { file, line, remove, insert } of edits?.toSorted((a, b) => a.line - b.line) ?? []) {
    const original = show(`${commit}^`, file).split('\n');
    const lines = sources.get(file)?.split('\n') ?? original;
    const start = line + lines.length - original.length;
    hunks.push({
      file,
      removed: numbered(line, lines.splice(start - 1, remove, ...insert)),
      added: numbered(start, insert),
    });
    sources.set(file, lines.join('\n'));
  }
  for (const file of edits ? [] : files.filter((name) => !isTestFile(name))) sources.set(file, show(commit, file));

  const suspects = findOverfitting({ hunks, tests, sources: isDiffOnly ? undefined : sources });
  const status = suspects.find((suspect) => suspect.status)?.status ?? (suspects.length > 0 ? 'warned' : 'clean');
  return { status, notes: suspects.map(({ rule, file, line, text }) => `${rule} ${file}:${line} ${text.trim()}`) };
}
