import path from 'node:path';
import { readCommitted } from '../git/status.js';
import { idOf } from '../guard/finding.js';
import type { Memory } from '../memory/location.js';
import { fileHistory } from '../recall/views/file-history.js';
import { projectPath } from '../system/paths.js';
import { topOf } from '../system/project.js';
import { decodeText } from '../system/text.js';
import { isFirstTime } from './conversation.js';
import type { HookEvent } from './event.js';
import { attribute, findUndone, guardMode, keepFindings } from './findings.js';
import { readLines } from './planned-edits.js';
import { noteAtPass } from './wording.js';

/** Tells of a committed, proven fix that is undone in one of these files, which are relative to the project. */
export async function guardShellEdits(memory: Memory, event: HookEvent, names: string[]): Promise<string> {
  const { context, project } = memory;
  if (!project.git || guardMode(memory) === 'off') return '';
  const files: string[] = [];
  for (const place of names.map((name) => path.join(project.root, name)))
    if ((await fileHistory(memory, place, { forHook: true })).proven.length > 0)
      files.push(projectPath(topOf(project), place));
  const edits = [...readCommitted(context, project.git, 'HEAD', files)].flatMap(([file, bytes]) =>
    bytes ? { file, before: decodeText(bytes), after: readLines(project, file) ?? '' } : [],
  );
  const undone = (await findUndone(memory, edits)).filter(({ finding }) =>
    isFirstTime(memory, event, `edit ${idOf(finding)}`),
  );
  const findings = undone.map(({ finding }) => finding);
  keepFindings(memory, event, undone);
  attribute(memory, event, findings);
  return findings.length > 0 ? noteAtPass(findings) : '';
}
