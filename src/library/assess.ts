import { traceEvidence } from '../evidence/traces/evidence.js';
import { createAssessRun } from '../flows/assess/start.js';
import { driveRun } from '../runs/drive.js';
import { viewRun } from '../runs/view/read.js';
import { memoryOf } from './memory.js';
import type { ConfigOption } from './options.js';

export interface AssessOptions {
  /** In place of the ones that fit the symptom. */
  domains?: ('database' | 'api' | 'frontend' | 'performance')[];
  /** Trace files to take as evidence. */
  traces?: string[];
  /** By default, whichever is installed. */
  host?: 'claude' | 'codex';
  model?: string;
  signal?: AbortSignal;
  config?: ConfigOption;
}

export interface AssessResult {
  run_id: string;
  /** `diagnosed` when there are causes, and otherwise why there are none. */
  status: string;
  reason: string;
  remedy?: string;
  /** Best first. They come from reading code, and nothing has confirmed them. */
  hypotheses: {
    id: string;
    text: string;
    confidence?: string;
    location?: string;
    evidence?: string;
    predicted_check?: string;
  }[];
  next_steps: string[];
}

/** Ranks the possible causes of a symptom. It starts read-only agents, on the user's Claude Code or Codex account. */
export async function assess(symptom: string, options: AssessOptions = {}): Promise<AssessResult> {
  const { domains, traces = [], host, model, signal = new AbortController().signal, config } = options;
  const memory = memoryOf(config);
  const trace = traces.length > 0 ? traceEvidence(memory, traces) : undefined;
  const run = createAssessRun(memory, { symptom, trace, domains }, { host, model });
  await driveRun(run, signal);
  return viewRun(run);
}
