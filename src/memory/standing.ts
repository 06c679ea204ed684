import type { Failure } from '../failure/types.js';
import { typeAndMessage } from '../failure/wording.js';
import type { Incident } from './incident.js';

/** How far a fix can be trusted. Only `proven` was seen by the prover; the others are what somebody reported. */
export type Standing = 'proven' | 'verified' | 'partial' | 'unverified';

export function standingOf(incident: Incident): Standing {
  return incident.proof ? 'proven' : incident.verification.status;
}

export const STANDING_WORDS: Record<Standing, string> = {
  proven: 'proven',
  verified: 'reported verified',
  partial: 'partly verified',
  unverified: 'unverified',
};

/** Whether a record's category says anything. One that was given none has a placeholder. */
export const isStatedCategory = (category: string): boolean => !/^(?:general|unknown|)$/.test(category);

/** A symptom's first line with any text. */
export function titleOf(symptom: string): string {
  return /\S.*/.exec(symptom)?.[0].trimEnd() ?? '';
}

const PREAMBLE =
  /^(?:Traceback \(|\S+:\d+$|[>$] |TAP version|[=_-]{3}|RUN {1,2}v\d|Exit code \d|[.FEsx]+$|Compiling |running \d+ test)/;

/** A record's display name: its first line, or its error if that line is only the preamble of pasted output. */
export function nameOf(symptom: string, failure: Failure | undefined): string {
  const title = titleOf(symptom);
  return failure && PREAMBLE.test(title) ? typeAndMessage({ ...failure, message: titleOf(failure.message) }) : title;
}
