import { listAnnounced, openCheckpoint, readEdits } from '../git/checkpoint.js';
import { type Finding, idOf, isCheat, mergeFindings } from '../guard/finding.js';
import { inspect } from '../guard/inspect.js';
import type { Memory } from '../memory/location.js';
import { makeRunStep } from '../mining/episodes/steps.js';
import { withIndex } from '../recall/index/open.js';
import { appendJsonLine } from '../system/files.js';
import { quote } from '../system/quote.js';
import { redact, redactDeep } from '../system/redact.js';
import { claim, clearPending, isClaimed, listRequests, stepsFile } from './conversation.js';
import type { HookEventOf } from './event.js';
import { guardMode, isStanding, readKeptFindings } from './findings.js';
import { joinTexts, type Reply } from './reply.js';
import { readScene } from './scene.js';
import { endWatch, saveWatch, stampFiles, type Watch } from './watch.js';
import { blockAtStop, messageAtStop, requestToProve } from './wording.js';

/**
 * Looks at the files as they are when an agent is about to stop. It blocks once for each cheat that still stands, and
 * tells the user of every finding. A subagent answers only for its own.
 */
export async function guardStop(memory: Memory, event: HookEventOf<'stop'>, watches: Watch[]): Promise<Reply> {
  const mode = guardMode(memory);
  const kept = [...readKeptFindings(memory, event), ...watches.flatMap(({ cheatedPass }) => cheatedPass ?? [])];
  const scenes = mode === 'off' ? [] : await Promise.all(watches.map((watch) => readScene(memory, watch)));
  const found = scenes.flatMap((scene) => (scene ? inspect(scene) : []));
  const standing = kept
    .filter((finding) => mode !== 'off' && isStanding(memory, finding))
    .map(({ finding }) => finding);
  const findings = mergeFindings([...found, ...standing]).filter(
    (finding) => !event.agent || isClaimed(memory, event, `by ${event.agent} ${idOf(finding)}`),
  );

  const isNew = (verb: string) => (finding: Finding) => claim(memory, event, `${verb} ${idOf(finding)}`);
  const cheats = findings.filter(isCheat).filter(isNew('block'));
  const isChallenged = mode === 'strict' && !event.isRepeat && !findings.some(isCheat);
  const block = joinTexts(
    cheats.length > 0 && !event.isRepeat ? blockAtStop(cheats) : '',
    isChallenged ? await challenge(memory, event, watches) : '',
  );
  const message = messageAtStop(findings.filter(isNew(`show ${event.agent}`)));
  if (block) return { block, ...(message && { message }) };

  clearPending(memory, event);
  for (const watch of event.agent ? [] : watches) {
    // The user has now been told why the command passes, and may have asked for that.
    if (watch.cheatedPass) closeWatch(memory, event, watch);
    else saveWatch({ ...watch, isIdle: true, testFiles: stampFiles(memory, Object.keys(watch.testFiles)) });
  }
  return message ? { message } : {};
}

/** Ends a watch, and the failure in the conversation's steps, without a draft. */
function closeWatch(memory: Memory, event: HookEventOf<'stop'>, watch: Watch): void {
  const run = { ...watch, time: Date.now(), output: '', hasFailed: false };
  appendJsonLine(stepsFile(memory, event), redactDeep(makeRunStep(run, memory.project.root)));
  endWatch(watch);
}

/** Under `strict`: asks once for the proof of each fix, and for a run of a command that has not passed since its fix. */
async function challenge(memory: Memory, event: HookEventOf<'stop'>, watches: Watch[]): Promise<string> {
  const { context, project } = memory;
  const requests = listRequests(memory, event).filter(({ agent }) => !event.agent || agent === event.agent);
  const cards =
    requests.length > 0
      ? await withIndex(memory, (index) => requests.flatMap(({ id }) => index.withId(id) ?? []), { forHook: true })
      : [];
  const unproven = cards.filter(({ id, standing }) => standing !== 'proven' && claim(memory, event, `prove ${id}`));
  const untried = watches.filter(({ folder, key, failedAt, agent }) => {
    const checkpoint = openCheckpoint(context, project, folder);
    const isEdited = checkpoint && readEdits(checkpoint, listAnnounced(checkpoint)).length > 0;
    return agent === event.agent && isEdited && claim(memory, event, `rerun ${key} ${failedAt}`);
  });
  const wayOut = 'If you cannot, tell the user that the fix is not proven, and why.';
  return joinTexts(
    ...unproven.map(
      ({ id }) => `dejabug: your fix is not proven yet. ${requestToProve(context, event, id)}\n${wayOut}`,
    ),
    ...untried.map(
      ({ command }) =>
        `dejabug: ${quote(redact(command), 200)} has not passed since your edits. Make it pass. ${wayOut}`,
    ),
  );
}
