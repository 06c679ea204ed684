import path from 'node:path';
import { fromTop } from '../git/checkpoint.js';
import { type Finding, idOf, type KeptFinding } from '../guard/finding.js';
import { readGuardMode } from '../guard/setting.js';
import type { Memory } from '../memory/location.js';
import { squeeze } from '../recall/code/patch-state.js';
import { findUndoneFixes } from '../recall/code/undone.js';
import { listFolder, parseJson, readText, writeAtomic } from '../system/files.js';
import type { GuardMode } from '../system/guard-modes.js';
import { digest } from '../system/hash.js';
import { quote } from '../system/quote.js';
import { redact } from '../system/redact.js';
import { claim, conversationFolder, setPending } from './conversation.js';
import type { HookEvent } from './event.js';
import { isHookOn } from './parts.js';
import { readLines } from './planned-edits.js';

export function guardMode(memory: Memory): GuardMode {
  return isHookOn(memory.context.env, 'guard') ? readGuardMode(memory) : 'off';
}

/** Has the next stop of this agent, and of the conversation, look at these findings again. */
export function attribute(memory: Memory, event: HookEvent, findings: Finding[]): void {
  for (const finding of findings) claim(memory, event, `by ${event.agent} ${idOf(finding)}`);
  if (findings.length > 0) setPending(memory, event);
}

export function toKept(finding: Finding, fileText: string, code = finding.text): KeptFinding {
  const line = code.trim() ? digest(squeeze(code)) : undefined;
  return { version: 1, finding: { ...finding, text: redact(finding.text) }, line, mark: markOf(fileText, line) };
}

export function isStanding({ project }: Memory, { finding, line, mark }: KeptFinding): boolean {
  return markOf(readLines(project, finding.file) ?? '', line) === mark;
}

export function keepFindings(memory: Memory, event: HookEvent, findings: KeptFinding[]): void {
  for (const kept of findings)
    writeAtomic(path.join(keptFolder(memory, event), idOf(kept.finding)), JSON.stringify(kept));
}

export function readKeptFindings(memory: Memory, event: HookEvent): KeptFinding[] {
  const folder = keptFolder(memory, event);
  return listFolder(folder)
    .flatMap((name) => (parseJson(readText(path.join(folder, name))) as KeptFinding | undefined) ?? [])
    .filter(({ version }) => version === 1);
}

/** The proven fixes that these edits undo. Paths are from the top. */
export async function findUndone(memory: Memory, edits: { file: string; before: string; after: string }[]) {
  const inProject = edits.map((edit) => ({ ...edit, name: edit.file, file: fromTop(memory.project, edit.file) }));
  const undone = await findUndoneFixes(
    memory,
    inProject.filter(({ file }) => !path.isAbsolute(file)),
    { forHook: true },
  );
  return undone.map(({ incident, file, line, text, code }) => {
    const { name = file, after = '' } = inProject.find((edit) => edit.file === file) ?? {};
    const problem = `undoes the proven fix ${incident.id}, whose cause was ${quote(incident.cause, 200)}`;
    return toKept({ file: name, line, text, problem, subject: 'proven_fix', level: 'cheat' }, after, code);
  });
}

function markOf(fileText: string, line: string | undefined): string {
  if (!line) return digest(fileText);
  return String(fileText.split('\n').filter((text) => digest(squeeze(text)) === line).length);
}

const keptFolder = (memory: Memory, event: HookEvent) => path.join(conversationFolder(memory, event), 'findings');
