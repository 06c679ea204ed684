import { withFlow } from '../flows/registry.js';
import { ID } from '../memory/ids.js';
import { loadIncident, unknownId } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { describeOwner } from '../memory/owner.js';
import { findRun } from '../runs/log.js';
import { viewRun } from '../runs/view/read.js';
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
  if (incident) return (isPage ? renderIncidentPage : incidentMarkdown)(incident);
  if (subject.startsWith('INC_')) throw unknownId(memory, subject);
  const run = withFlow(findRun(memory, subject === 'latest' ? undefined : subject));
  return (isPage ? renderRunPage : runMarkdown)(viewRun(run));
}
