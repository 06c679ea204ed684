import path from 'node:path';
import type { Memory } from '../../memory/location.js';
import { readText } from '../../system/files.js';

const OPENING = '<!-- dejabug evolve: begin. Your own lines go outside this block. -->';
const CLOSING = '<!-- dejabug evolve: end -->';

/** The file stays in the project even when memory is shared, since it is about this code and is meant to be committed. */
export function guidanceFile(memory: Memory): string {
  return path.join(memory.project.root, '.claude', 'memory', 'guidance.md');
}

/** What the hypothesizer is told. */
export function readGuidance(memory: Memory): string {
  return (readText(guidanceFile(memory)) ?? '').replace(OPENING, '').replace(CLOSING, '').trim();
}

/** The file's text with these lessons in place of the earlier ones. */
export function withLessons(text: string, lessons: string[]): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const block = [OPENING, ...lessons.map((lesson) => `- ${lesson}`), CLOSING].join(lineEnd);
  const end = text.indexOf(CLOSING);
  const start = text.lastIndexOf(OPENING, end);
  if (start >= 0 && end > start) return text.slice(0, start) + block + text.slice(end + CLOSING.length);
  return `${text.replace(/[^\n]$/, `$&${lineEnd}`)}${block}${lineEnd}`;
}
