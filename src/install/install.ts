import fs from 'node:fs';
import path from 'node:path';
import { version } from '../../package.json';
import type { Memory } from '../memory/location.js';
import { recordText } from '../memory/write.js';
import { withView } from '../recall/views/open.js';
import { summarize } from '../recall/views/summary.js';
import { DejabugError } from '../system/errors.js';
import { listFolder, readText, statIfPresent } from '../system/files.js';
import { realPath } from '../system/paths.js';
import { moveFile } from '../system/platform/retry.js';
import { homeFolder } from '../system/project.js';
import { findObstacles } from './inspect.js';
import { withSection } from './instructions.js';
import { COPY, INSTRUCTIONS, RECEIPT, SETTINGS } from './layout.js';
import { readPayload } from './payload.js';
import {
  exclusively,
  foldersAbove,
  type InstallResult,
  type InstallStep,
  planRemoval,
  removeEmptyFolders,
  resultOf,
  sweep,
} from './plan.js';
import { ownerOf, type Receipt, readReceipt, stampOfContent } from './receipt.js';
import { checkSettings, setHooks } from './settings.js';
import { openUserFile, replaceFile, temporaryIn, type UserFile } from './user-file.js';

/** Installs, upgrades or repairs. Nothing is written until all of it is known to be possible. */
export function install(memory: Memory, { isDryRun = false } = {}): Promise<InstallResult> {
  const { root } = memory.project;
  return exclusively(memory.context, root, async () => {
    const { steps, pending, final } = await planInstall(memory);
    if (!isDryRun) {
      sweep(root, pending);
      // The receipt goes first, so that a run cut short at any point can be finished or undone.
      if (steps.some((step) => step.run)) writeReceipt(root, pending);
      for (const step of steps) step.run?.();
      removeEmptyFolders(root, pending.created_folders);
      const created_folders = final.created_folders.filter((folder) => statIfPresent(path.join(root, folder)));
      writeReceipt(root, { ...final, created_folders });
    }
    for (const { problem, remedy } of await findObstacles(memory)) memory.context.warn(`${problem} ${remedy}`);
    return resultOf(root, steps, isDryRun);
  });
}

async function planInstall(memory: Memory): Promise<{ steps: InstallStep[]; pending: Receipt; final: Receipt }> {
  const { root } = memory.project;
  const earlier = readReceipt(root);
  checkPlace(memory, earlier);
  const payload = readPayload(memory.context.packageRoot);
  const settings = openUserFile(path.join(root, SETTINGS));
  const instructions = openUserFile(path.join(root, INSTRUCTIONS));
  checkSettings(settings.text, path.join(root, SETTINGS));
  const hooked = setHooks(settings.exists ? settings.text : '\n', payload.hooks, earlier?.settings_containers ?? {});
  const summary = await withView(memory, summarize, { isReadOnly: true });
  const { steps, files } = planFiles(root, payload.files, earlier);

  const missing = Object.keys(files)
    .flatMap(foldersAbove)
    .filter((folder) => !statIfPresent(path.join(root, folder)));
  const final: Receipt = {
    version: 1,
    dejabug_version: version,
    complete: true,
    files,
    created_folders: union(earlier?.created_folders, missing),
    created_files: union(
      earlier?.created_files,
      settings.exists ? [] : [SETTINGS],
      instructions.exists ? [] : [INSTRUCTIONS],
    ),
    settings_containers: hooked.containers,
  };
  const names = union(Object.keys(earlier?.files ?? {}), Object.keys(files));
  const either = Object.fromEntries(names.map((name) => [name, union(earlier?.files[name], files[name])]));
  return {
    steps: [
      ...steps,
      ...planEdit(INSTRUCTIONS, instructions, withSection(root, instructions, summary)),
      // The hooks go last: a running session picks them up at once.
      ...planEdit(SETTINGS, settings, hooked.text),
    ],
    pending: { ...final, complete: false, files: either },
    final,
  };
}

function checkPlace({ context, project: { root } }: Memory, earlier: Receipt | undefined): void {
  if (root === realPath(homeFolder(context)))
    throw new DejabugError(
      `${root} is your home folder, not a project.`,
      'Run this inside a project, or install the plugin to have dejabug everywhere.',
    );
  if (!earlier && listFolder(path.join(root, COPY)).some((name) => !name.endsWith('.tmp')))
    throw new DejabugError(
      `${path.join(root, COPY)} has files, but no receipt says that they are dejabug's.`,
      'Move that folder away and try again.',
    );
}

function planFiles(root: string, wanted: Map<string, Buffer>, earlier: Receipt | undefined) {
  const steps: InstallStep[] = [];
  const files: Receipt['files'] = {};
  for (const [name, content] of wanted) {
    const file = path.join(root, name);
    // A skill is its whole folder, so the user's skill of the same name gets none of our files.
    const skill = /^\.claude\/skills\/[^/]+/.exec(name)?.[0];
    const owner =
      skill && ownerOf(root, `${skill}/SKILL.md`, earlier) === 'user' ? 'user' : ownerOf(root, name, earlier);
    if (owner === 'user') steps.push({ action: 'keep', path: name, reason: 'you have your own of that name' });
    else if (owner === 'edited') {
      files[name] = union(earlier?.files[name]);
      steps.push({ action: 'keep', path: name, reason: 'you have edited it; delete it to get the current one' });
    } else {
      files[name] = [stampOfContent(content)];
      if (owner === 'us' && stampOfContent(fs.readFileSync(file)) === stampOfContent(content)) continue;
      const run = () => {
        fs.mkdirSync(path.dirname(file), { recursive: true });
        replaceFile(file, content);
      };
      steps.push({ action: owner === 'us' ? 'update' : 'create', path: name, run });
    }
  }
  const obsolete = Object.keys(earlier?.files ?? {}).filter((name) => !wanted.has(name));
  return { files, steps: [...steps, ...obsolete.flatMap((name) => (earlier ? planRemoval(root, name, earlier) : []))] };
}

function planEdit(name: string, file: UserFile, text: string): InstallStep[] {
  return text === file.text
    ? []
    : [{ action: file.exists ? 'update' : 'create', path: name, run: () => file.save(text) }];
}

/** Writes the receipt. Missing parent folders are created in the same rename, so none exists without being listed. */
function writeReceipt(root: string, receipt: Receipt): void {
  const file = path.join(root, RECEIPT);
  const text = recordText(receipt);
  const outermost = foldersAbove(RECEIPT)
    .map((folder) => path.join(root, folder))
    .find((folder) => !statIfPresent(folder));
  if (outermost) {
    const staged = temporaryIn(path.dirname(outermost));
    const stagedFile = path.join(staged, path.relative(outermost, file));
    fs.mkdirSync(path.dirname(stagedFile), { recursive: true });
    fs.writeFileSync(stagedFile, text);
    moveFile(staged, outermost);
  } else if (readText(file) !== text) replaceFile(file, Buffer.from(text));
}

function union<const T extends string>(...lists: (readonly T[] | undefined)[]): T[] {
  return [...new Set(lists.flatMap((list) => list ?? []))].sort();
}
