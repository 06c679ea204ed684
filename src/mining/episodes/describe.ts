import { excerptOf } from '../../failure/excerpt.js';
import { describeFailure } from '../../failure/parse.js';
import { summarizeChange } from '../../git/summarize-change.js';
import { oneLine, plainText } from '../../system/text.js';
import type { MinedFix } from '../mined-fix.js';
import type { Episode } from './follow.js';
import { netChange } from './net-change.js';
import { isNoise } from './noise.js';

const SYMPTOM_LIMIT = 4000;

/** An episode as a fix without a cause, or undefined if it is noise. `root` is the checkout where it took place. */
export function describeEpisode(episode: Episode, source: MinedFix['source'], root: string): MinedFix | undefined {
  const { failed, passed, edits } = episode;
  if (edits.length === 0) return undefined;
  const output = plainText(failed.failure).trim();
  const failure = describeFailure(output, { root });
  const patches = netChange(edits);
  if (isNoise(episode, failure, patches)) return undefined;
  const { error_type, message } = failure;
  const error = error_type && !message.includes(error_type) ? `${error_type}: ${message}` : message;
  const title = oneLine(error, 200) || `${oneLine(failed.command, 100)} fails`;
  const shown = excerptOf(output, SYMPTOM_LIMIT);
  const commands = [...new Set([failed.command, ...episode.commands, passed.command])];
  return {
    source,
    key: `${failed.time} ${failed.command} ${patches.map(({ file }) => file)}`,
    time: passed.time,
    symptom: output.startsWith(title) ? shown : `${title}\n\n${shown}`,
    cause: '',
    fix: summarizeChange(patches),
    confidence: 0,
    failure,
    patches,
    check: oneLine(passed.command, 500),
    extra: { commands: commands.map((command) => oneLine(command, 500)) },
  };
}
