import path from 'node:path';
import { relativePath, replaceFolder } from '../../system/paths.js';
import { splitCommands } from '../../system/shell.js';
import { checkKey } from '../episodes/commands.js';

/** Sets up what follows it, and changes no file. */
const PREPARES = /^(?:cd|pushd|export|source|\.|set|unset|(?:Set|Push)-Location|\$env:\S+|\w+=\S*)$/i;

/**
 * The line that an agent ran, as one that a proof can run in a copy of the checkout. It loses the filters and `echo`s
 * that would hide its exit code, the edits that were chained before it, and the checkout's own path.
 */
export function toReproduction({ command, cwd }: { command: string; cwd: string }, top: string) {
  const parts = splitCommands(command);
  const last = parts.findLastIndex(
    ({ text, operator }) => !operator.startsWith('|') && checkKey(text, '') !== undefined,
  );
  const isNeeded = parts.map(({ text, words, operator }, position) => {
    const isPiped = operator === '|' || parts[position + 1]?.operator === '|';
    return position <= last && (isPiped || PREPARES.test(words[0] ?? '') || checkKey(text, '') !== undefined);
  });
  // A program that reads the check's output may be part of the check, as in `node make.js | node check.js`.
  for (let next = last + 1; parts[next]?.operator === '|' && !FILTER.test(parts[next]?.text ?? ''); next++)
    isNeeded[next] = true;

  let folder = cwd;
  const kept = parts.flatMap(({ text, words, operator }, position) => {
    if (!isNeeded[position]) return [];
    const target = /^(?:cd|Set-Location)$/i.test(words[0] ?? '') ? words.slice(1).at(-1) : undefined;
    // Claude Code reports the folder that a line ended in, so its `cd` may have been made already.
    if (target && position === 0 && cwd.endsWith(path.normalize(`/${target}`).replace(/[\\/]$/, ''))) return [];
    const portable = replaceFolder(text, top, relativePath(folder, top) || '.').replace(/ +2>&1$/, '');
    if (target) folder = path.resolve(folder, target);
    return [{ text: portable, operator: operator === '\n' ? ';' : operator }];
  });
  const line = kept.map(({ text, operator }, position) => (position === 0 ? text : `${operator} ${text}`)).join(' ');
  // The splitter does not understand loops or here-documents, so such a line is left as it is.
  const isPlain = line !== '' && !/<<|(?:^|[;&\n] *)(?:for|while|if|until) /.test(command);
  return { command: isPlain ? line : replaceFolder(command, top, relativePath(cwd, top) || '.'), cwd };
}

const FILTER =
  /^(?:tail|head|[ef]?grep|rg|sed|awk|cat|tee|cut|sort|uniq|wc|less|more|findstr|Select-\w+|Out-\w+|Tee-Object)\b/i;
