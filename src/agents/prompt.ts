import fs from 'node:fs';
import path from 'node:path';
import { readText, statIfPresent } from '../system/files.js';
import { isInside, realPath } from '../system/paths.js';
import { cutMiddle, plainText } from '../system/text.js';

/** Joins the parts of a prompt that are there. */
export function composePrompt(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Puts untrusted text under a heading, cut to `limit` characters, in a tag that it cannot close. Skips empty text. */
export function quoted(heading: string, text: string | undefined, limit = 4000): string | undefined {
  const body = cutMiddle(plainText(text ?? '').trim(), limit).replace(/<(?=\/?data\b)/gi, '&lt;');
  return body ? `# ${heading}\n<data>\n${body}\n</data>` : undefined;
}

/** What is wrong with a place that an agent cited, in words for that agent. `file` must be relative to `folder`. */
export function locationProblem(folder: string, file: string, line: number | null): string | undefined {
  const target = realPath(path.resolve(folder, file));
  if (path.isAbsolute(file)) return `give ${file} relative to ${folder}`;
  if (!isInside(fs.realpathSync.native(folder), target)) return `${file} lies outside the project`;
  if (!statIfPresent(target)?.isFile()) return `there is no file ${file} in ${folder}`;
  const count = (readText(target) ?? '').replace(/\n$/, '').split('\n').length;
  return line !== null && (line < 1 || line > count) ? `${file} has lines 1 to ${count}, not ${line}` : undefined;
}
