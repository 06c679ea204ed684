import fs from 'node:fs';
import path from 'node:path';
import type { Failure } from '../failure/types.js';
import { listTouched, openCheckpoint, takeCheckpoint } from '../git/checkpoint.js';
import type { Memory } from '../memory/location.js';
import type { RunStep } from '../mining/episodes/steps.js';
import { isCode, isTestFile, roleOf } from '../system/file-roles.js';
import { readJsonLines, statIfPresent } from '../system/files.js';
import { fromFileUrl, projectPath } from '../system/paths.js';
import { topOf } from '../system/project.js';
import { plainText } from '../system/text.js';
import { textAt, valueAt } from '../system/values.js';
import { lastPassOf, startOf, stepsFile } from './conversation.js';
import type { HookEventOf } from './event.js';
import { saveWatch, stampFiles, type Watch, watchFolder } from './watch.js';

/** Each is read at every edit of the product, to see whether its values were copied there. */
const MOST_TEST_FILES = 8;
/** A test that fails like this may only have fallen behind the code. */
const OUT_OF_DATE =
  /is not (?:defined|a function|a constructor)|cannot find (?:module|package)|no module named|cannot import|(?<!'NoneType' object )has no attribute|provide an export|unexpected keyword|ENOENT|no such file|ECONNREFUSED|EADDRINUSE/i;

/** Starts to watch a command that has just failed, and keeps the files as they are. Undefined if another hook has. */
export function startWatch(
  memory: Memory,
  event: HookEventOf<'command'>,
  { key, step, failure }: { key: string; step: RunStep; failure: Failure | undefined },
): Watch | undefined {
  const folder = watchFolder(memory, event, key);
  // The plugin and a project's own copy may both be installed. Only the one that makes the folder continues.
  if (!fs.mkdirSync(folder, { recursive: true })) return undefined;
  const checkpoint = takeCheckpoint(memory.context, memory.project, folder);
  const passedAt = lastPassOf(memory, event, key);
  const since = Math.max(startOf(memory, event), passedAt);
  const fresh = Object.entries(stampFiles(memory, Object.keys(checkpoint.files))).filter(
    ([file, time]) => (time || stampOfFolder(memory, file)) > since && !isSnapshot(file),
  );
  const output = plainText(step.failure ?? '');
  const isCrash = failure?.kind === 'runtime_exception' && !OUT_OF_DATE.test(failure.message);
  const watch: Watch = {
    version: 1,
    folder,
    key,
    agent: event.agent,
    command: event.command,
    cwd: event.folder,
    failedAt: step.time,
    lastFailedAt: step.time,
    failed: {
      tests: failure?.failing_tests ?? [],
      output,
      showsBug: !failure || isCrash || failure.kind === 'assertion_failure',
    },
    fingerprint: failure?.fingerprint ?? '',
    laterFailures: [],
    testFiles: stampFiles(memory, findTestFiles(memory, event, output)),
    earlierWork: [...new Set([...fresh.map(([file]) => file), ...listToolEdits(memory, event, passedAt)])],
    recalled: [],
  };
  saveWatch(watch);
  return watch;
}

/** Whether a tool or the shell has edited code since a watched command last failed. */
export function wasEdited(memory: Memory, event: HookEventOf<'command'>, { folder, lastFailedAt }: Watch): boolean {
  if (listToolEdits(memory, event, lastFailedAt).length > 0) return true;
  const checkpoint = openCheckpoint(memory.context, memory.project, folder);
  const code = checkpoint ? listTouched(checkpoint).filter(isCode) : [];
  return Object.values(stampFiles(memory, code)).some((time) => time > lastFailedAt);
}

/** The files that editing tools changed since a time, by their path from the top. */
function listToolEdits(memory: Memory, event: HookEventOf<'command'>, since: number): string[] {
  const { project } = memory;
  return readJsonLines(stepsFile(memory, event))
    .filter((step) => textAt(step, 'type') === 'edit' && Number(valueAt(step, 'time')) >= Math.floor(since))
    .map((step) => projectPath(topOf(project), path.join(project.root, textAt(step, 'file'))));
}

/** The test files that the command names, or that its output names on a line about a failure. */
function findTestFiles({ project }: Memory, { command, folder }: HookEventOf<'command'>, output: string): string[] {
  const top = topOf(project);
  const lines = output.split('\n').filter((line) => line.length < 1000 && /:\d|, line \d|FAIL|ERROR/.test(line));
  const text = [command, ...lines].join('\n').replaceAll(`${top}/`, './');
  const names = new Set(text.split(/[\s'"()[\]=]+|:(?![\\/])/).filter((word) => /\w\.\w+$/.test(word)));
  const places = [...names]
    .filter((name) => !name.includes('node_modules') && !name.includes('site-packages'))
    .map((name) => fromFileUrl(name.replace('file://./', '')))
    .flatMap((name) => [...new Set([folder, top])].map((base) => path.resolve(base, name)));
  // Most names are of no file here, and that is the quickest to tell.
  const files = [...new Set(places)].filter((place) => fs.existsSync(place)).map((place) => projectPath(top, place));
  const isTest = (file: string) =>
    !path.isAbsolute(file) &&
    (roleOf(file) === 'test' || (command.includes(path.basename(file)) && /check|repro/.test(file)));
  return [...new Set(files)].filter(isTest).slice(0, MOST_TEST_FILES);
}

/** A runner writes these by itself, even in a run that fails, so their change is no sign of the agent's work. */
const isSnapshot = (file: string) => !isCode(file) && roleOf(file) === 'setting' && isTestFile(file);

/** A deleted file has no time, but deleting it changed its folder's. */
function stampOfFolder({ project }: Memory, file: string): number {
  return statIfPresent(path.dirname(path.join(topOf(project), file)))?.mtimeMs ?? Date.now();
}
