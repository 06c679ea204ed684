import { describeFailure } from '../failure/parse.js';
import { parseTestResults } from '../failure/test-results.js';
import { type Finding, idOf, isCheat, mergeFindings } from '../guard/finding.js';
import { inspect, splitChange } from '../guard/inspect.js';
import type { Pass, Scene } from '../guard/scene.js';
import type { Memory } from '../memory/location.js';
import type { RunStep } from '../mining/episodes/steps.js';
import { ranNothing } from '../proof/rules/reproduction.js';
import { findUnseenTests } from '../proof/rules/results.js';
import { appendJsonLine } from '../system/files.js';
import { splitCommands } from '../system/shell.js';
import { plainText } from '../system/text.js';
import { claim, isFirstTime, stepsFile } from './conversation.js';
import { draftFix } from './draft.js';
import type { HookEventOf } from './event.js';
import { attribute, guardMode, keepFindings, toKept } from './findings.js';
import { recordTriedFixes } from './outcomes.js';
import { isHookOn } from './parts.js';
import { readLines } from './planned-edits.js';
import { joinTexts } from './reply.js';
import { readScene } from './scene.js';
import { endWatch, saveWatch, type Watch } from './watch.js';
import { noteAtPass } from './wording.js';

/** A shorter message could occur in a passing run's output by chance. */
const LEAST_MESSAGE = 10;

/**
 * Judges the change with which failing commands now pass, and returns what to tell the agent. An honest fix becomes a
 * draft. After a cheat the commands count as still failing. Undefined if the output shows that this run failed too.
 */
export async function judgePass(
  memory: Memory,
  event: HookEventOf<'command'>,
  { ended, step }: { ended: Watch[]; step: RunStep },
): Promise<string | undefined> {
  if (ended.some((watch) => isStillFailing(memory, event, watch))) return undefined;
  const judged = [];
  for (const watch of ended) {
    const scene = await readScene(memory, watch);
    const pass = scene && readPass(watch, event, scene);
    judged.push({ watch, scene, pass, findings: scene ? inspect({ ...scene, pass }) : [] });
  }
  const findings = mergeFindings(judged.flatMap((one) => one.findings));
  const isGuarded = guardMode(memory) !== 'off';
  const keep = (finding: Finding) => toKept(finding, readLines(memory.project, finding.file) ?? '');
  if (isGuarded) attribute(memory, event, findings);
  const fresh = findings.filter(
    (finding) => isGuarded && isFirstTime(memory, event, `${isCheat(finding) ? 'pass' : 'edit'} ${idOf(finding)}`),
  );
  const note = fresh.length > 0 ? noteAtPass(fresh) : '';

  if (isGuarded && findings.some(isCheat)) {
    for (const { watch, scene, findings: own } of judged) {
      // A stop reads the files again, so only what this run added has to be kept.
      const lasting = scene ? inspect(scene).filter(isCheat).map(idOf) : [];
      saveWatch({ ...watch, cheatedPass: own.filter((finding) => !lasting.includes(idOf(finding))).map(keep) });
    }
    return note;
  }

  // The plugin and a project's own copy may both be installed. Only the first to get here continues.
  if (!claim(memory, event, `end ${ended.map(({ key, failedAt }) => `${key} ${failedAt}`)}`)) return note;
  appendJsonLine(stepsFile(memory, event), step);
  if (isGuarded) keepFindings(memory, event, findings.map(keep));
  const [first] = judged;
  const isDoubtful = findings.some((finding) => isCheat(finding) || finding.subject === 'tests');
  const isEmpty = ranNoTests(event) || Boolean(first?.pass?.unseen && !first.pass.isSilent);
  try {
    if (!first?.scene || isDoubtful || isEmpty || !isHookOn(memory.context.env, 'capture')) return note;
    const { watch, scene } = first;
    const request = await draftFix(memory, event, watch, scene);
    await recordTriedFixes(memory, event, watch, { changed: scene.changed, hasPassed: true });
    return joinTexts(note, request);
  } finally {
    for (const watch of ended) endWatch(watch);
  }
}

/** A command failed again in the same way. If a recalled fix was applied meanwhile, that fix did not work. */
export async function recordFailedFixes(memory: Memory, event: HookEventOf<'command'>, watch: Watch): Promise<void> {
  const scene = isHookOn(memory.context.env, 'capture') ? await readScene(memory, watch) : undefined;
  if (scene) await recordTriedFixes(memory, event, watch, { changed: scene.changed, hasPassed: false });
}

/** Whether a command whose exit code is hidden printed the message of its failure again. */
function isStillFailing({ project }: Memory, event: HookEventOf<'command'>, { failed }: Watch): boolean {
  if (event.exit !== 'unknown' || !failed.output) return false;
  const { message } = describeFailure(failed.output, project);
  return message.length >= LEAST_MESSAGE && plainText(event.output).includes(message);
}

function readPass(watch: Watch, { command, output }: HookEventOf<'command'>, scene: Scene): Pass {
  const [failing, passing] = [runOf(watch.failed.output), runOf(output)];
  // A runner sums up at the end, so only `tail` is sure to leave the counts in.
  const isFiltered = splitCommands(command).some(
    ({ operator, words }) => operator === '|' && !/^(?:tail|tee|cat)$/.test(words[0] ?? ''),
  );
  const isSilent = passing.counts === undefined;
  if (isFiltered || (isSilent && command !== watch.command)) return { isSilent };
  return { isSilent, unseen: findUnseenTests(failing, passing, { mayBeRenamed: splitChange(scene).tests.length > 0 }) };
}

function ranNoTests({ output }: HookEventOf<'command'>): boolean {
  const run = runOf(output);
  const isGoEmpty = /\[no test(?:s to run| files)\]/.test(output) && !/^ok\s.*[s)]$/m.test(output);
  return (
    isGoEmpty || ranNothing({ ...run, exitCode: 0, ranNoTests: run.counts?.passed === 0 && !/^ok\s/m.test(output) })
  );
}

function runOf(given: string) {
  const output = plainText(given);
  const results = parseTestResults(output);
  return { output, tests: results?.tests ?? [], counts: results?.counts };
}
