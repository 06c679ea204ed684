import { describeFailure } from '../failure/parse.js';
import type { Memory } from '../memory/location.js';
import { findDiskEdits } from '../mining/capture/disk-edits.js';
import { keepDraft } from '../mining/capture/draft.js';
import { lastEpisode, readSteps } from '../mining/capture/replay.js';
import { describeEpisode } from '../mining/episodes/describe.js';
import { lastPrompt } from '../mining/transcripts/last-prompt.js';
import { isTestFile } from '../system/file-roles.js';
import { plainText } from '../system/text.js';
import { isFirstTime } from './conversation.js';
import type { HookEventOf } from './event.js';

/** A shorter message could occur in a passing run's output by chance. */
const LEAST_MESSAGE = 10;

/** Whether a command whose exit code is hidden printed the message of the last failure again. */
export function isStillFailing({ project }: Memory, event: HookEventOf<'command'>, stepsFile: string): boolean {
  if (event.exit !== 'unknown') return false;
  const earlier = readSteps(stepsFile).findLast((step) => step.type === 'run' && step.failure !== undefined);
  const failure = earlier?.type === 'run' && earlier.failure && describeFailure(earlier.failure, project);
  return Boolean(
    failure && failure.message.length >= LEAST_MESSAGE && plainText(event.output).includes(failure.message),
  );
}

/**
 * Stores a draft of the fix that made a failing command pass, and returns the text that asks the agent for its cause.
 */
export async function askForCause(memory: Memory, event: HookEventOf<'command'>, stepsFile: string): Promise<string> {
  const episode = lastEpisode(readSteps(stepsFile));
  const isNew = (subject: string) => isFirstTime(memory, { ...event, agent: '' }, `capture ${subject}`);
  // The plugin and a project's own copy may both be installed. Only the first to get here continues.
  if (!episode || !isNew(String(episode.failed.time))) return '';
  const isSeen = episode.edits.length > 0;
  const edits = isSeen ? episode.edits : await findDiskEdits(memory, episode.failed.time);
  const needsPrompt = episode.lead.some(({ file }) => isTestFile(file));
  const prompt = needsPrompt ? lastPrompt(event.transcript) : '';
  const source = { kind: 'capture', ref: event.session } as const;
  const mined = describeEpisode({ ...episode, edits, prompt }, source, memory.project.root);
  // Stashing a fix to see the failure again, and bringing it back, is no recurrence.
  if (!mined || !(isNew(mined.failure?.fingerprint ?? '') || isSeen)) return '';

  const wanted = await keepDraft(memory, mined, episode.failed.time);
  if (!wanted) return '';
  const command = `${memory.context.cli} explain ${wanted.id}${wanted.isDraft ? '' : ' --verified'}`;
  return [
    `dejabug: that command passes now, and the fix is kept as ${wanted.isDraft ? 'a draft' : `a recurrence of ${wanted.id}`}.`,
    'If it was a real bug, record why it happened, in one sentence. Nothing else needs storing:',
    `${command} --cause '…'`,
  ].join('\n');
}
