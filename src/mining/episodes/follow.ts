import { isPaperwork } from '../../system/file-roles.js';
import { checkKey, covers, settlesEdits } from './commands.js';
import type { ConversationStep, EditStep, RunStep } from './steps.js';

/** A command failed, files were edited, and the command passed. */
export interface Episode {
  failed: RunStep & { failure: string };
  passed: RunStep;
  edits: EditStep[];
  /** How often it failed again after an edit. */
  retries: number;
  /** What was run in between. */
  commands: string[];
  /** What was edited before the failure, since a check last passed. */
  lead: EditStep[];
  /** What the user had asked for. */
  prompt: string;
}

type Open = Omit<Episode, 'passed'> & { editsAtLastRun: number };

/** Beyond these, the work between a failure and a pass is no single fix. */
const EDIT_LIMIT = 60;
const SPAN_MS = 12 * 3_600_000;
const OPEN_LIMIT = 20;

/**
 * Makes a function that takes a conversation's steps in order, and gives an episode for each pass that ends a failure.
 * Its `edits` may be empty.
 */
export function followSteps(): (step: ConversationStep) => Episode | undefined {
  const open = new Map<string, Open>();
  let lead: EditStep[] = [];
  let prompt = '';

  const onEdit = (edit: EditStep) => {
    lead = [...lead.slice(1 - EDIT_LIMIT), edit];
    for (const [key, { edits }] of open) if (edits.push(edit) > EDIT_LIMIT) open.delete(key);
  };
  const onFailure = (key: string, failed: Open['failed']) => {
    const earlier = open.get(key);
    if (earlier && earlier.edits.length > 0) {
      if (earlier.edits.length > earlier.editsAtLastRun) earlier.retries++;
      earlier.editsAtLastRun = earlier.edits.length;
      return;
    }
    // Of two failures with no edit between them, the one that shows more is kept: the other was cut by a filter.
    if (earlier && earlier.failed.failure.length > failed.failure.length) return;
    open.set(key, { failed, edits: [], retries: 0, commands: [], lead, prompt, editsAtLastRun: 0 });
    if (open.size > OPEN_LIMIT) open.delete(open.keys().next().value ?? '');
  };
  const onPass = (key: string, passed: RunStep): Episode | undefined => {
    const ended = [...open].filter(([failedKey]) => covers(key, failedKey));
    for (const [failedKey] of ended) open.delete(failedKey);
    if (settlesEdits(passed.command) || ended.length > 0) lead = [];
    const episode = ended[0]?.[1];
    if (!episode) return undefined;
    // Remove these edits from other open failures, so that one fix is not reported again for each command that it
    // fixed.
    for (const other of open.values()) {
      other.edits = other.edits.filter((edit) => !episode.edits.includes(edit));
      other.editsAtLastRun = 0;
    }
    return { ...episode, passed };
  };

  return (step) => {
    if (step.type === 'prompt') prompt = step.text;
    if (step.type === 'edit' && !isPaperwork(step.file)) onEdit(step);
    if (step.type !== 'run') return undefined;
    const key = checkKey(step.command, step.folder);
    if (!key) return undefined;
    for (const [openKey, { failed, commands }] of open) {
      if (step.time - failed.time > SPAN_MS) open.delete(openKey);
      else if (openKey !== key && commands.length < 10) commands.push(step.command);
    }
    if (step.failure === undefined) return onPass(key, step);
    onFailure(key, { ...step, failure: step.failure });
    return undefined;
  };
}
