import type { Memory } from '../../memory/location.js';

export interface CheckResult {
  /** The check's own name, unless given. */
  name?: string;
  /** A warning leaves dejabug usable. */
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  remedy?: string;
}

/** A `DejabugError` that it throws counts as a failure. */
export type DoctorCheck = (memory: Memory) => CheckResult[] | Promise<CheckResult[]>;
