import path from 'node:path';
import { followCommands } from '../execution/invocation.js';
import {
  type Checkpoint,
  type FileEdit,
  isLeftBehind,
  listTouched,
  openCheckpoint,
  readEarlierEdits,
  readEdits,
} from '../git/checkpoint.js';
import { compareFiles } from '../guard/changed-file.js';
import type { EarlierWork, Scene } from '../guard/scene.js';
import type { Memory } from '../memory/location.js';
import { isPaperwork, isTestFile } from '../system/file-roles.js';
import { listFolder, statIfPresent } from '../system/files.js';
import { topOf } from '../system/project.js';
import { readLines } from './planned-edits.js';
import type { Watch } from './watch.js';

/** Everything that was changed since a command failed. Undefined if the checkout has moved to other commits since. */
export async function readScene({ context, project }: Memory, watch: Watch): Promise<Scene | undefined> {
  const checkpoint = openCheckpoint(context, project, watch.folder);
  if (!checkpoint || isLeftBehind(checkpoint)) return undefined;
  return makeScene(watch, checkpoint, readEdits(checkpoint, listTouched(checkpoint)));
}

/** Gathers what the guard's rules need to judge these edits. */
export async function makeScene(watch: Watch, checkpoint: Checkpoint, edits: FileEdit[]): Promise<Scene> {
  const { project } = checkpoint;
  const top = topOf(project);
  const changed = compareFiles(edits);
  // The command is followed through the files as they were, since an edit may have changed what it runs.
  const edited = (file: string) => changed.find((other) => other.file === file);
  const has = (file: string) =>
    edited(file)?.change === 'delete' ||
    statIfPresent(path.isAbsolute(file) ? file : `${top}/${file}`)?.isFile() === true;
  const read = async (file: string) => edited(file)?.before ?? readLines(project, file);
  const invocation = await followCommands(
    { top, root: project.root, has, read },
    { commands: [watch.command], cwd: watch.cwd },
  );

  const readTests = () => {
    // Go names a test's file without its folder, which is that of the code.
    const beside = changed.flatMap(({ file }) => {
      const folder = path.posix.dirname(file);
      const names = file.endsWith('.go') ? listFolder(path.join(top, folder)) : [];
      return names
        .filter((name) => isTestFile(name) && watch.failed.output.includes(name))
        .map((name) => path.posix.join(folder, name));
    });
    return [...new Set([...Object.keys(watch.testFiles), ...beside])].map((file) => ({
      file,
      text: readLines(project, file) ?? '',
    }));
  };
  let earlierWork: EarlierWork | undefined;
  const readEarlierWork = () => {
    if (earlierWork) return earlierWork;
    const files = watch.earlierWork.filter((file) => !isPaperwork(file));
    const earlier = readEarlierEdits(checkpoint, files);
    const isUnknown = (file: string) =>
      !earlier.some((edit) => edit.file === file) && !checkpoint.untracked.includes(file);
    earlierWork = { changed: compareFiles(earlier), isPartial: files.some(isUnknown) };
    return earlierWork;
  };
  return { failed: watch.failed, laterFailures: watch.laterFailures, invocation, changed, readTests, readEarlierWork };
}
