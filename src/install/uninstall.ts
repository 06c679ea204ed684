import path from 'node:path';
import type { Memory } from '../memory/location.js';
import { removeFile } from '../system/platform/retry.js';
import { isBlank } from './json-edit.js';
import { COPY, INSTRUCTIONS, RECEIPT, SETTINGS } from './layout.js';
import {
  exclusively,
  type InstallResult,
  type InstallStep,
  planRemoval,
  removeEmptyFolders,
  resultOf,
  sweep,
} from './plan.js';
import { type Receipt, readReceipt } from './receipt.js';
import { planDataRemoval } from './remove-data.js';
import { removeSection } from './section.js';
import { checkSettings, removeHooks } from './settings.js';
import { openUserFile } from './user-file.js';

/** Takes out what `install` put in. Without a receipt, only the hooks and the section can be known to be ours. */
export function uninstall(memory: Memory, { isDryRun = false, removesData = false } = {}): Promise<InstallResult> {
  const { root } = memory.project;
  return exclusively(memory.context, root, async () => {
    const receipt = readReceipt(root);
    const steps = [
      // The hooks go first, so that none ever names a file that is gone.
      ...planEdit(root, SETTINGS, receipt, (text) => {
        if (receipt || text.includes(COPY)) checkSettings(text, path.join(root, SETTINGS));
        return removeHooks(text, receipt?.settings_containers ?? {});
      }),
      ...planEdit(root, INSTRUCTIONS, receipt, removeSection),
      ...(removesData ? planDataRemoval(memory) : []),
      ...(receipt ? planFiles(root, receipt) : []),
    ];
    if (!isDryRun) {
      sweep(root, receipt);
      for (const step of steps) step.run?.();
    }
    return resultOf(root, steps, isDryRun);
  });
}

function planEdit(
  root: string,
  name: Receipt['created_files'][number],
  receipt: Receipt | undefined,
  edit: (text: string) => string,
): InstallStep[] {
  const file = openUserFile(path.join(root, name));
  const text = edit(file.text);
  if (text === file.text) return [];
  return isBlank(text) && receipt?.created_files.includes(name)
    ? [{ action: 'remove', path: name, run: () => removeFile(file.target) }]
    : [{ action: 'update', path: name, run: () => file.save(text) }];
}

function planFiles(root: string, receipt: Receipt): InstallStep[] {
  const run = () => {
    removeEmptyFolders(root, receipt.created_folders);
    removeFile(path.join(root, RECEIPT));
    removeEmptyFolders(root, receipt.created_folders);
  };
  const files = Object.keys(receipt.files)
    .reverse()
    .flatMap((name) => planRemoval(root, name, receipt));
  return [...files, { action: 'remove', path: RECEIPT, run }];
}
