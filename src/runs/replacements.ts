import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { locationProblem } from '../agents/prompt.js';
import { lineNumber, sentence } from '../agents/reply.js';
import { realPath } from '../system/paths.js';

/** An edit that an agent gives in its reply, which saves the request that would only report on a tool call. */
export const replacementSchema = z.object({ file: sentence, line: lineNumber, old: sentence, new: z.string() });
export type Replacement = z.infer<typeof replacementSchema>;

/** Makes all the replacements, or else none and says why, in words for the agent. */
export function makeReplacements(root: string, replacements: Replacement[]): string | undefined {
  const planned = new Map<string, Buffer>();
  // From the bottom up, so that no edit moves the line of another.
  for (const replacement of replacements.toSorted((a, b) => b.line - a.line)) {
    const { file } = replacement;
    const target = realPath(path.resolve(root, file));
    const isInGitFolder = /(?:^|[\\/])\.git(?:[\\/]|$)/i.test(path.relative(realPath(root), target));
    const problem = isInGitFolder ? `${file} belongs to git` : locationProblem(root, file, null);
    const content = problem ?? replaceIn(planned.get(target) ?? fs.readFileSync(target), replacement);
    if (typeof content === 'string') return `${content}, so none of its \`edits\` was made`;
    planned.set(target, content);
  }
  for (const [target, content] of planned) fs.writeFileSync(target, content);
  return undefined;
}

/** Works on bytes, so that the rest of a file keeps its encoding. `line` only chooses among several matches. */
function replaceIn(content: Buffer, { file, line, old, new: replacement }: Replacement): Buffer | string {
  const text = content.toString('latin1');
  const ending = text.includes('\r\n') ? '\r\n' : '\n';
  const asBytes = (part: string) => Buffer.from(part).toString('latin1');
  // The agent was shown lines without their trailing spaces.
  const oldLines = asBytes(old).split(/[ \t\r]*\n/);
  const pattern = oldLines.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('[ \\t\\r]*\\n');
  const all = [...text.matchAll(new RegExp(pattern, 'g'))];
  const coversLine = ({ index }: RegExpExecArray) => {
    const first = text.slice(0, index).split('\n').length;
    return first <= line && line < first + oldLines.length;
  };
  const [match, rival] = all.length > 1 ? all.filter(coversLine) : all;
  if (!match || rival)
    return `the \`old\` text for ${file}:${line} ${all[0] ? `occurs ${all.length} times, and that line does not pick one` : 'is not in that file'}`;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  return Buffer.from(before + asBytes(replacement).replace(/\r?\n/g, ending) + after, 'latin1');
}
