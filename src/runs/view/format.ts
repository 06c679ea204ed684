import { cutMiddle, plural } from '../../system/text.js';
import { GOOD_ENDINGS } from '../events.js';
import type { HypothesisView, ProofView, RunView, StepView } from './types.js';

export function isGoodEnding({ status }: Pick<RunView, 'status'>): boolean {
  return GOOD_ENDINGS.some((good) => good === status);
}

export function isOpen({ status }: Pick<RunView, 'status'>): boolean {
  return status === 'running' || status === 'waiting';
}

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (ms < 9950) return `${(ms / 1000).toFixed(1)}s`;
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number) => String(count % 60).padStart(2, '0');
  return minutes < 60 ? `${minutes}m${twoDigits(seconds)}s` : `${Math.floor(minutes / 60)}h${twoDigits(minutes)}m`;
}

export function formatUsage({ usage, timeline }: RunView): string {
  const count = (tokens: number) => (tokens < 1000 ? String(tokens) : `${(tokens / 1000).toFixed(1)}k`);
  const wasBy = (by: StepView['by']) => timeline.some((step) => step.by === by);
  const parts = [plural(usage.agent_calls, 'agent call')];
  if (usage.input_tokens > 0) parts.push(`${count(usage.input_tokens)} tokens in, ${count(usage.output_tokens)} out`);
  if (usage.cost_usd !== null) parts.push(`$${usage.cost_usd.toFixed(2)}${wasBy('codex') ? ' without Codex' : ''}`);
  return parts.join(', ') + (wasBy('subagent') ? " (subagents' tokens not counted)" : '');
}

export function formatProof({ status, summary, before, after }: Omit<ProofView, 'reason'>): string {
  if (status !== 'proven' || !before || !after) return `${inWords(status)}: ${summary}`;
  return `proven: failed ${before.failures} of ${before.runs} before, passed ${after.runs - after.failures} of ${after.runs} after`;
}

export function inWords(status: string): string {
  return status.replaceAll('_', ' ');
}

/** A setback is drawn like a failure. */
export function markedStatus({ status, is_setback }: StepView): StepView['status'] {
  return is_setback ? 'failed' : status;
}

/** A diff for reading, without the object ids that only `git apply` needs. */
export function formatDiff(diff: string, limit: number): string {
  return cutMiddle(diff.replace(/^index [\da-f]+\.\..*\n/gm, ''), limit);
}

type Marked = RunView['phases'][number]['status'] | NonNullable<HypothesisView['verdict']>;

export const MARKS: Record<Marked, string> = {
  pending: '·',
  skipped: '-',
  running: '▸',
  waiting: '…',
  stopped: '■',
  done: '✓',
  failed: '✗',
  supported: '✓',
  refuted: '✗',
  inconclusive: '?',
};
