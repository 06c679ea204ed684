import path from 'node:path';
import { structuredPatch } from 'diff';
import { fromTop, listAnnounced, openCheckpoint } from '../git/checkpoint.js';
import { type ChangedFile, linesOf } from '../guard/changed-file.js';
import { splitChange } from '../guard/inspect.js';
import type { Scene } from '../guard/scene.js';
import type { Memory } from '../memory/location.js';
import { keepDraft } from '../mining/capture/draft.js';
import { lastEpisode, readSteps } from '../mining/capture/noted-steps.js';
import { toReproduction } from '../mining/capture/reproduction.js';
import { describeEpisode } from '../mining/episodes/describe.js';
import { type EditStep, makeEditStep } from '../mining/episodes/steps.js';
import { lastPrompt } from '../mining/transcripts/last-prompt.js';
import { saveCapturedRun } from '../proof/captured-run.js';
import { isCode, isPaperwork, isTestFile } from '../system/file-roles.js';
import { topOf } from '../system/project.js';
import { isFirstTime, noteRequest, stepsFile } from './conversation.js';
import type { HookEventOf } from './event.js';
import { guardMode } from './findings.js';
import type { Watch } from './watch.js';
import { requestToProve } from './wording.js';

/** When the shell changed more files than these, a formatter or a generator ran. */
const MOST_SHELL_EDITS = 10;
/** What a command rewrites by itself as it runs. */
const OUTPUT =
  /(?:^|\/)(?:dist|build|out|coverage|generated|tmp)\/|\.(?:log|txt|out|snap|xml|csv|db|sqlite\d?|pyc|tsbuildinfo)$/;
/** A diff takes time by the square of its differences. Of a larger rewrite only the file's name is kept. */
const MOST_DIFFERENCES = 500;

/** Stores a draft of the fix that made a command pass, and returns the text that asks the agent to prove it. */
export async function draftFix(memory: Memory, event: HookEventOf<'command'>, watch: Watch, scene: Scene) {
  const { context, project } = memory;
  const steps = readSteps(stepsFile(memory, event));
  const episode = lastEpisode(steps);
  const checkpoint = openCheckpoint(context, project, watch.folder);
  if (!episode || !checkpoint) return '';

  const byTools = new Set(
    steps.flatMap((step) => (step.type === 'edit' && step.time >= watch.failedAt ? step.file : [])),
  );
  const onDisk = scene.changed.map((changed) => toEditStep(memory, changed, watch.failedAt));
  const byShell = onDisk.filter(
    ({ file, change }) =>
      !byTools.has(file) &&
      !path.isAbsolute(file) &&
      !isPaperwork(file) &&
      !OUTPUT.test(file) &&
      (change !== 'add' || isCode(file)),
  );
  // The disk has the last word on a file, since the shell may have edited it too, or taken the edit back.
  const announced = listAnnounced(checkpoint).map((file) => fromTop(project, file));
  const seen = [...new Set(episode.edits.map(({ file }) => file))].flatMap(
    (name) =>
      onDisk.find(({ file }) => file === name) ??
      (announced.includes(name) ? [] : episode.edits.filter(({ file }) => file === name)),
  );
  const edits = [...seen, ...(byShell.length > MOST_SHELL_EDITS ? [] : byShell)];
  const prompt = episode.lead.some(({ file }) => isTestFile(file)) ? lastPrompt(event.transcript) : '';
  const mined = describeEpisode({ ...episode, edits, prompt }, { kind: 'capture', ref: event.session }, project.root);
  // One fix may end several failures, or be stashed and brought back.
  const change = JSON.stringify(mined?.patches?.map(({ file, hunks }) => [file, hunks.map(({ lines }) => lines)]));
  if (!mined || !isFirstTime(memory, { ...event, agent: '' }, `capture ${change}`)) return '';

  const wanted = await keepDraft(memory, mined, episode.failed.time);
  if (!wanted) return '';
  const { id, isDraft } = wanted;
  const kept = `dejabug: that command passes now, and the fix is kept as ${isDraft ? 'a draft' : `a recurrence of ${id}`}.`;
  const { product, tests } = splitChange(scene);
  if (product.length === 0 && tests.length > 0)
    return `${kept} A change to tests or their settings alone cannot be proven. If it is worth remembering, give its cause in one sentence, with no apostrophes:\n${context.cli} explain ${id} --cause '…'`;
  saveCapturedRun(checkpoint, id, toReproduction(watch, topOf(project)));
  if (guardMode(memory) === 'strict') noteRequest(memory, event, id);
  return `${kept} ${requestToProve(context, event, id)}`;
}

function toEditStep({ project }: Memory, { file, change, before, after }: ChangedFile, time: number): EditStep {
  const [old = '', fresh = ''] = [before, after].map((text) =>
    linesOf(text)
      .map((line) => `${line}\n`)
      .join(''),
  );
  const patch = structuredPatch('', '', old, fresh, '', '', { context: 3, maxEditLength: MOST_DIFFERENCES });
  const hunks = (patch?.hunks ?? []).map(({ newStart, lines }) => ({ start: newStart, lines }));
  return makeEditStep({ file: fromTop(project, file), change, hunks }, time);
}
