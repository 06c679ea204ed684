import path from 'node:path';
import { withFlow } from '../flows/registry.js';
import { splitPatch } from '../git/patch.js';
import { ID } from '../memory/ids.js';
import { describeLeftOut } from '../memory/left-out.js';
import { loadIncident, unknownId } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { describeOwner } from '../memory/owner.js';
import { findPrivateFiles } from '../memory/private-files.js';
import { withholdPrivateFiles } from '../memory/withhold.js';
import { findRun } from '../runs/log.js';
import { viewRun } from '../runs/view/read.js';
import type { RunView } from '../runs/view/types.js';
import { incidentMarkdown, memoryMarkdown, runMarkdown } from './markdown.js';
import { renderIncidentPage, renderMemoryPage } from './memory-page.js';
import { readOverview } from './overview.js';
import { renderRunPage } from './run-page.js';

export type ReportFormat = 'html' | 'md';

/** A report on a run or an incident, or with no subject on the whole memory. */
export async function renderReport(memory: Memory, subject: string | undefined, format: ReportFormat): Promise<string> {
  const isPage = format === 'html';
  if (subject === undefined) {
    const name = memory.mode === 'shared' ? 'all projects' : describeOwner(memory).project;
    return (isPage ? renderMemoryPage : memoryMarkdown)(name, await readOverview(memory));
  }
  const incident = ID.test(subject) ? loadIncident(memory, subject) : undefined;
  const [shown] = await withholdPrivateFiles(memory, incident ? [incident] : []);
  if (shown) return (isPage ? renderIncidentPage : incidentMarkdown)(shown);
  if (subject.startsWith('INC_')) throw unknownId(memory, subject);
  const run = withFlow(findRun(memory, subject === 'latest' ? undefined : subject));
  const view = viewRun(run);
  return (isPage ? renderRunPage : runMarkdown)(await withoutPrivateDiffs(memory, view));
}

/** A report gets shared, so its diffs follow the rule for records. A new file stays, since the run's agent wrote it. */
async function withoutPrivateDiffs(memory: Memory, view: RunView): Promise<RunView> {
  const top = memory.project.git?.top ?? memory.project.root;
  const parts = [view.change, ...view.lanes].flatMap((it) => splitPatch(it?.diff ?? ''));
  const reasons = await findPrivateFiles(
    memory,
    parts.map(({ file }) => path.resolve(top, file)),
  );
  const clean = (diff: string) =>
    splitPatch(diff).reduce((kept, { file, change, text }) => {
      const reason = reasons.get(path.resolve(top, file));
      if (!reason || (reason === 'untracked' && change === 'add')) return kept;
      return kept.replace(text, () => `Left out: ${describeLeftOut({ file, reason })}\n`);
    }, diff);
  return {
    ...view,
    change: view.change && { ...view.change, diff: clean(view.change.diff) },
    lanes: view.lanes.map((lane) => ({ ...lane, diff: lane.diff && clean(lane.diff) })),
  };
}
