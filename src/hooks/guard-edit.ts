import path from 'node:path';
import { announceEdit, isLeftBehind, listAnnounced, openCheckpoint, readEdits } from '../git/checkpoint.js';
import { type Finding, idOf, isCheat, mergeFindings } from '../guard/finding.js';
import { inspect } from '../guard/inspect.js';
import type { Memory } from '../memory/location.js';
import { projectPath } from '../system/paths.js';
import { topOf } from '../system/project.js';
import { isFirstTime, setPending } from './conversation.js';
import type { HookEventOf } from './event.js';
import { attribute, findUndone, guardMode, keepFindings } from './findings.js';
import { type Planned, planEdits, readLines } from './planned-edits.js';
import type { Reply } from './reply.js';
import { makeScene } from './scene.js';
import type { Watch } from './watch.js';
import { denial, noteAtEdit } from './wording.js';

/** Judges an edit before it is made. `hasProvenFix` says that one of its files holds a proven fix. */
export async function guardEdit(
  memory: Memory,
  event: HookEventOf<'edit'>,
  { watches, hasProvenFix }: { watches: Watch[]; hasProvenFix: boolean },
): Promise<Reply> {
  const { context, project } = memory;
  const files = event.files.map((name) => projectPath(topOf(project), path.resolve(event.cwd, name)));
  for (const checkpoint of watches.flatMap(({ folder }) => openCheckpoint(context, project, folder) ?? []))
    for (const file of files.filter((name) => !path.isAbsolute(name))) announceEdit(checkpoint, file);
  const mode = guardMode(memory);
  if (mode === 'off') return {};

  const planned = planEdits(project, event);
  const edits = [...planned].map(([file, after = '']) => ({ file, before: readLines(project, file) ?? '', after }));
  const undone = hasProvenFix ? await findUndone(memory, edits) : [];
  const found = await Promise.all(watches.map((watch) => inspectPlanned(memory, watch, planned)));
  const findings = mergeFindings([...undone.map(({ finding }) => finding), ...found.flat()]);
  if (mode === 'strict' && findings.some(isCheat))
    return { permission: { decision: 'deny', reason: denial(findings.filter(isCheat)) } };

  if (mode === 'strict' && watches.length > 0) setPending(memory, event);
  keepFindings(memory, event, undone);
  attribute(memory, event, findings);
  const fresh = findings.filter((finding) => isFirstTime(memory, event, `edit ${idOf(finding)}`));
  return fresh.length > 0 ? { context: noteAtEdit(fresh) } : {};
}

/** The findings that the planned edit adds. */
async function inspectPlanned({ context, project }: Memory, watch: Watch, planned: Planned): Promise<Finding[]> {
  const checkpoint = openCheckpoint(context, project, watch.folder);
  if (!checkpoint || isLeftBehind(checkpoint)) return [];
  const contents = new Map([...planned].map(([file, text]) => [file, text === undefined ? text : Buffer.from(text)]));
  const judge = async (files: string[], given?: typeof contents) => {
    const edits = readEdits(checkpoint, files, given);
    return edits.length > 0 ? inspect(await makeScene(watch, checkpoint, edits)) : [];
  };
  const own = await judge([...planned.keys()], contents);
  if (own.length === 0) return [];
  // Other edits may explain this one, as when a test was moved or its feature removed.
  const all = listAnnounced(checkpoint);
  const findings = all.every((file) => planned.has(file)) ? own : await judge(all, contents);
  // An edit is not denied for what the file held already.
  const known = new Set((await judge([...planned.keys()])).map(idOf));
  return findings.filter((finding) => planned.has(finding.file) && !known.has(idOf(finding)));
}
