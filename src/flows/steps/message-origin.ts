import { fromRoot, type Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { isCode, isTestFile } from '../../system/file-roles.js';

/** Shorter runs of words also occur in unrelated code, and longer ones are cut by the values in a message. */
const PHRASE_WORDS = 4;
const MOST_PHRASES = 60;
const MOST_LINES = 2;

/**
 * The lines outside the tests that wrote an error's message, likeliest first. In a language that returns its errors,
 * the stack holds only the test, and the wording is the one trace of where the error was made.
 */
export async function findMessageOrigins(repository: Repository, snapshot: Snapshot, message: string) {
  const phrases = message.split('\n').flatMap(phrasesOf).slice(0, MOST_PHRASES);
  if (phrases.length === 0) return [];
  const patterns = phrases.flatMap((phrase) => ['-e', phrase]);
  const { stdout } = await repository.attempt(['grep', '-nzIF', ...patterns, snapshot], { isCached: true });
  const found = stdout
    .toString()
    .split('\n')
    .flatMap((entry) => {
      const [name = '', line, text = ''] = entry.split('\0');
      const file = name.slice(snapshot.length + 1);
      if (!isCode(file) || isTestFile(file)) return [];
      const shared = phrases.filter((phrase) => text.includes(phrase)).length;
      return { file: fromRoot(repository, file), line: Number(line), shared };
    });
  const most = found.reduce((best, { shared }) => Math.max(best, shared), 0);
  return found.filter(({ shared }) => shared === most).slice(0, MOST_LINES);
}

function phrasesOf(text: string): string[] {
  const words = text.match(/[^\s\0]+/g) ?? [];
  return words.slice(PHRASE_WORDS - 1).map((_, start) => words.slice(start, start + PHRASE_WORDS).join(' '));
}
