import { composePrompt } from '../../../agents/prompt.js';
import { describeSuspects } from '../../steps/brief.js';
import type { TrackName } from '../ids.js';
import type { Bug } from '../results.js';

/** Two tracks with one model and one prompt would make the same mistakes, so each starts from its own end. */
const METHODS: Record<TrackName, string> = {
  'track-a': `# Your method: back from the values
Start at the wrong value that the failure shows. Probe where it was produced, then the inputs of that code, and go on upstream until you reach a place where right values go in and a wrong one comes out. On a long path, probe the middle first. Draw your hypotheses from what the probes show, not from what looks suspicious.`,
  'track-b': `# Your method: forward from the changes
Start at what differs between a case that works and the one that fails: any suspect changes below, then input, settings, and the order of calls. For each difference, say what the code assumed before it, and follow it forward to the failure. Test it by undoing that one difference, or by shrinking the failing input until it passes, with probes in both runs. Undoing a change shows the cause and is rarely the fix: keep what the change was for.`,
};

export function describeMethod(bug: Bug, track: TrackName): string {
  return composePrompt(METHODS[track], track === 'track-b' && describeSuspects(bug));
}
