import path from 'node:path';
import { withFlow } from '../flows/registry.js';
import { readInSnapshot } from '../git/files.js';
import { splitPatch } from '../git/patch.js';
import { openRepository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { ID } from '../memory/ids.js';
import { describeLeftOut } from '../memory/left-out.js';
import { loadIncident, loadPattern } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { findPrivateFiles } from '../memory/private-files.js';
import { withholdPrivateFiles } from '../memory/withhold.js';
import { loadDetail } from '../recall/views/detail.js';
import { type RecordView, viewRecord } from '../recall/views/record.js';
import { findRun } from '../runs/log.js';
import { viewRun } from '../runs/view/read.js';
import type { RunView } from '../runs/view/types.js';
import { expectedOrThrow } from '../system/errors.js';
import { relativePath } from '../system/paths.js';
import { topOf } from '../system/project.js';
import { redact } from '../system/redact.js';
import { memoryMarkdown, recordMarkdown, runMarkdown } from './markdown.js';
import { memoryPage, recordPage } from './memory-page.js';
import { PATCH_ROOM, readOverview } from './overview.js';
import { renderPage } from './page.js';
import { runPage } from './run-page.js';
import { SHOWN_SUSPECTS, type Sources } from './why-sections.js';

export type ReportFormat = 'html' | 'md';

/** A report on a run, an incident or a pattern, or with no subject on the whole memory. */
export async function renderReport(memory: Memory, subject: string | undefined, format: ReportFormat): Promise<string> {
  const { context } = memory;
  if (subject === undefined) {
    const overview = await readOverview(memory);
    return format === 'md' ? memoryMarkdown(overview) : renderPage(context, memoryPage(context, overview));
  }
  const isStored = ID.test(subject) && (loadIncident(memory, subject) ?? loadPattern(memory, subject));
  if (isStored || /^(?:INC|PTN)_/i.test(subject)) {
    const view = await readRecord(memory, subject);
    return format === 'md' ? recordMarkdown(view) : renderPage(context, recordPage(view));
  }
  const run = withFlow(findRun(memory, subject === 'latest' ? undefined : subject));
  const view = await withoutPrivateDiffs(memory, viewRun(run));
  return format === 'md' ? runMarkdown(view) : renderPage(context, runPage(view, await readSources(memory, view)));
}

/** Whether dejabug wrote this text as a report, in any version. Only such a file is overwritten unasked. */
export function isReport(text: string): boolean {
  if (text.startsWith('<!doctype html>')) return text.includes('<footer>Written by dejabug on ');
  return /^## Bugs in .*\n\n\d+ incidents?, of which |^## [\s\S]*\n_dejabug [^\n]*_\s*$/.test(text);
}

async function readRecord(memory: Memory, id: string): Promise<RecordView> {
  const detail = await loadDetail(memory, id);
  if (detail.type === 'pattern') return viewRecord(detail);
  const [record = detail.record] = await withholdPrivateFiles(memory, [detail.record]);
  return viewRecord({ ...detail, record }, PATCH_ROOM);
}

/** The suspects' files from the run's base snapshot, since the checkout may hold the fix by now. */
async function readSources(memory: Memory, { why, base }: RunView): Promise<Sources> {
  const sources: Sources = new Map();
  if (!why || !base) return sources;
  const absolute = (file: string) => path.resolve(memory.project.root, file);
  const files = [...new Set(why.suspects.slice(0, SHOWN_SUSPECTS).map(({ file }) => file))];
  const reasons = await findPrivateFiles(memory, files.map(absolute));
  try {
    const repository = await openRepository(memory.context);
    for (const file of files.filter((name) => !reasons.has(absolute(name)))) {
      const text = await readInSnapshot(repository, base as Snapshot, relativePath(repository.top, absolute(file)));
      const [lines, redacted] = [text, text && redact(text)].map((version) => version?.split(/\r?\n/));
      // Redacting a key of several lines would shift the line numbers.
      if (redacted && redacted.length === lines?.length) sources.set(file, redacted);
    }
  } catch (error) {
    // Git prunes snapshots in time. The page then shows only the one line that the run logged for each suspect.
    expectedOrThrow(error);
  }
  return sources;
}

/** A report gets shared, so its diffs follow the rule for records. A new file stays, since the run's agent wrote it. */
async function withoutPrivateDiffs(memory: Memory, view: RunView): Promise<RunView> {
  const top = topOf(memory.project);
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
