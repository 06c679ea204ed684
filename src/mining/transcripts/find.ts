import path from 'node:path';
import { showsFailure } from '../../failure/shows-failure.js';
import type { Memory } from '../../memory/location.js';
import { fromFileUrl, projectPath } from '../../system/paths.js';
import { plural } from '../../system/text.js';
import { MEGABYTE } from '../../system/units.js';
import { hidesExitCode } from '../episodes/commands.js';
import { describeEpisode } from '../episodes/describe.js';
import { followSteps } from '../episodes/follow.js';
import { type ConversationStep, makeEditStep, makeRunStep, type SpeechStep } from '../episodes/steps.js';
import { readExplanation } from '../explanation.js';
import type { MinedFix } from '../mined-fix.js';
import { CLAUDE_ROW, readClaude } from './claude.js';
import { CODEX_ROW, readCodex } from './codex.js';
import { findConversations, makeRootFinder } from './conversations.js';
import { type Event, inOrder, readRows } from './rows.js';

/** In a cause that the agent stated, and in one that is only the rest of its summary. */
const CONFIDENCE = { stated: 0.7, guessed: 0.3 };
/** Beyond this, replies are dropped from the middle: a cause is usually in the first or the last ones. */
const MOST_REPLIES = 40;

/** The bugs that agents fixed in this project, from the transcripts of both hosts. */
export function* findInTranscripts(memory: Memory, since: number): Generator<MinedFix> {
  const { progress } = memory.context;
  const conversations = findConversations(memory, since);
  const total = Math.ceil(
    conversations.flatMap(({ files }) => files).reduce((sum, { size }) => sum + size, 0) / MEGABYTE,
  );
  if (conversations.length > 0)
    progress(`Reading ${plural(conversations.length, 'conversation')}${total > 1 ? ` (${total} MB)` : ''}`);
  let [done, reported] = [0, 0];
  const onBytes = (count: number) => {
    done += count / MEGABYTE;
    if (done - reported < 50) return;
    reported = Math.floor(done);
    progress(`Read ${reported} of ${total} MB`);
  };
  const rootOf = makeRootFinder(memory);
  for (const { host, id, files } of conversations) {
    const [read, mark] = host === 'claude' ? [readClaude, CLAUDE_ROW] : [readCodex, CODEX_ROW];
    const events = inOrder(files.map(({ file, cwd, time }) => read(readRows(file, mark, { onBytes }), { cwd, time })));
    for (const mined of findIn(events, `${host}:${id}`, rootOf)) if (mined.time >= since) yield mined;
  }
}

function* findIn(
  events: Iterable<Event>,
  ref: string,
  rootOf: (folder: string) => string | undefined,
): Generator<MinedFix> {
  const follow = followSteps();
  /** What the agent has said lately. */
  let replies: SpeechStep[] = [];
  /** A fix that was found, held back until the agent's summary of it has been read. */
  let waiting: { mined: MinedFix; before: SpeechStep[] } | undefined;
  const finish = (until = Infinity) => {
    if (!waiting) return [];
    const { mined, before } = waiting;
    waiting = undefined;
    return [explain(mined, [...replies.filter(({ time }) => time <= until), ...before])];
  };

  for (const event of events) {
    const cwd = fromFileUrl(event.cwd);
    const step = toStep({ ...event, cwd }, rootOf);
    if (!step) continue;
    if (step.type === 'reply' && replies.push(step) > MOST_REPLIES) replies.splice(MOST_REPLIES / 2, 1);
    if (step.type === 'prompt') {
      yield* finish();
      replies = [];
    }
    const episode = follow(step);
    const mined = episode && describeEpisode(episode, { kind: 'transcript', ref }, rootOf(cwd) ?? cwd);
    if (!episode || !mined) continue;
    // Only the last thing said before the last edit counts. What came earlier may be a guess that proved wrong.
    const edited = episode.edits.at(-1)?.time ?? 0;
    const before = replies.filter(({ time }) => time >= episode.failed.time && time <= edited).slice(-1);
    yield* finish(episode.failed.time);
    [waiting, replies] = [{ mined, before }, []];
  }
  yield* finish();
}

function toStep(event: Event, rootOf: (folder: string) => string | undefined): ConversationStep | undefined {
  const { time, cwd } = event;
  if (event.type === 'edit') {
    const file = path.resolve(cwd, event.patch.file);
    const root = rootOf(path.dirname(file));
    return root ? makeEditStep({ ...event.patch, file: projectPath(root, file) }, time) : undefined;
  }
  if (event.type !== 'run') return { type: event.type, time, text: event.text.slice(0, 8000) };
  const root = rootOf(cwd);
  if (!root) return undefined;
  const { command, output, exitCode } = event;
  const hasFailed = exitCode !== 0 || (hidesExitCode(command) && showsFailure(output.slice(-65_536), command));
  return makeRunStep({ ...event, hasFailed }, root);
}

/**
 * Adds a cause from the agent's replies, given most trusted first. If none states one, the summary stands in for it.
 */
function explain(mined: MinedFix, replies: SpeechStep[]): MinedFix {
  const told = replies.map(({ text }) => readExplanation(text));
  const best = told.find(({ cause }) => cause);
  const fix = best?.fix || told.find((reply) => reply.fix)?.fix;
  return {
    ...mined,
    cause: best?.cause ?? told.find(({ rest }) => rest.length > 30)?.rest ?? '',
    fix: fix || mined.fix,
    confidence: best ? CONFIDENCE.stated : CONFIDENCE.guessed,
  };
}
