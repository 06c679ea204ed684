import { NO_HISTORY } from '../memory/history.js';
import { patchOf } from '../memory/incident.js';
import { loadAllIncidents } from '../memory/load.js';
import { type Memory, withWarningsTo } from '../memory/location.js';
import { describeOwner, makeOwnershipTest } from '../memory/owner.js';
import { membersOf, type Pattern } from '../memory/pattern.js';
import { recordKey } from '../memory/sources.js';
import { isStatedCategory } from '../memory/standing.js';
import { withholdPrivateFiles } from '../memory/withhold.js';
import { checkCode } from '../recall/code/check.js';
import { hotFiles } from '../recall/code/hot-files.js';
import type { Card } from '../recall/index/card.js';
import type { Manifest } from '../recall/index/manifest.js';
import { listPatterns } from '../recall/patterns/extract.js';
import { withView } from '../recall/views/open.js';
import { type RecordView, SECTION_LIMIT, viewRecord } from '../recall/views/record.js';
import { activeIncidents } from '../recall/views/summary.js';
import { addTo } from '../system/collections.js';
import { dayOf, oneLine } from '../system/text.js';
import type { ListedRecord } from './browser/data.js';

/** The content of a report on the whole memory. Each row of a table carries the incidents that it counts. */
export interface Overview {
  /** The project's name, or "all projects". */
  subject: string;
  /** Newest first. */
  records: ListedRecord[];
  activeCount: number;
  /** Among the active incidents, as in `status`. A file has a project if the memory is shared. */
  hotFiles: { file: string; project?: string; ids: string[] }[];
  /** `times` also counts the recurrences and reuses that were recorded as outcomes. */
  recurring: { title: string; ids: string[]; times: number; lastAt: number }[];
  patterns: { pattern: Pattern; view: RecordView; ids: string[] }[];
}

const MOST_ROWS = 10;
/** The characters that all patches together may take, which keeps a large memory's page quick to open. */
export const PATCH_ROOM = 40_000_000;
/** No patch gets more than this share of that room. */
const MOST_PATCH_SHARE = 0.01;

export async function readOverview(memory: Memory): Promise<Overview> {
  // `loadAllIncidents` below warns about each damaged record, so the index need not.
  const quiet = withWarningsTo(memory, () => {});
  const patterns = await listPatterns(quiet);
  const { histories, cards, active } = await withView(quiet, (index) => ({
    histories: index.histories,
    cards: new Map(index.allCards().map((card) => [card.id, card])),
    active: activeIncidents(index.manifest),
  }));
  const incidents = await withholdPrivateFiles(memory, loadAllIncidents(memory));
  const patchShare = Math.min(MOST_PATCH_SHARE, 1 / incidents.filter(patchOf).length);
  const activeIds = new Set(active.map(({ id }) => id));
  const isShared = memory.mode === 'shared';

  const records: ListedRecord[] = [];
  for (const record of incidents) {
    const card = cards.get(record.incident_id);
    // It was stored after the index was read.
    if (!card) continue;
    const history = histories.get(recordKey(card.id));
    const view = viewRecord(
      { type: 'incident', record, history: history ?? NO_HISTORY, notes: await checkCode(memory, card) },
      Math.max(SECTION_LIMIT, Math.floor(PATCH_ROOM * patchShare)),
    );
    const about = [
      memory.mode !== 'local' && card.project,
      dayOf(card.time),
      isStatedCategory(card.category) && card.category,
      !activeIds.has(card.id) && 'archived',
    ].flatMap((fact) => fact || []);
    records.push({ ...view, about, history, card: { ...card, path: '', stamp: '' } });
  }
  return {
    subject: isShared ? 'all projects' : describeOwner(memory).project,
    records,
    activeCount: active.length,
    hotFiles: hotRows(memory, active, cards),
    recurring: recurringBugs(records),
    patterns: patterns.map((pattern) => ({
      pattern,
      view: viewRecord({ type: 'pattern', record: pattern, history: NO_HISTORY, notes: [] }),
      ids: membersOf(pattern).filter((id) => cards.has(id)),
    })),
  };
}

/** The rows of `status`. A shared memory also gets the files of the other projects, by the names that were stored. */
function hotRows(memory: Memory, active: Manifest['latest'], cards: Map<string, Card>): Overview['hotFiles'] {
  const isShared = memory.mode === 'shared';
  const isMine = makeOwnershipTest(memory);
  const idsOf = new Map<string, string[]>();
  const ownName = isShared ? describeOwner(memory).project : undefined;
  const order = hotFiles(memory, active).map(([file]) => file);
  const hotFilesOf = (incident: Manifest['latest'][number]) =>
    hotFiles(memory, [incident]).flatMap(([file]) => (order.includes(file) ? file : []));
  for (const incident of active) {
    const isOwn = isMine(incident.project_ids);
    const files = isOwn ? hotFilesOf(incident) : isShared ? incident.files : [];
    const project = isOwn ? ownName : (cards.get(incident.id)?.project ?? 'an unknown project');
    for (const file of files) addTo(idsOf, JSON.stringify({ file: oneLine(file, 300), project }), incident.id);
  }
  const rows = [...idsOf].map(([place, ids]) => ({ ...(JSON.parse(place) as { file: string }), ids }));
  const place = ({ file }: { file: string }) => (order.includes(file) ? order.indexOf(file) : order.length);
  return rows.sort((a, b) => b.ids.length - a.ids.length || place(a) - place(b)).slice(0, MOST_ROWS);
}

/** A bug has recurred when a recurrence was counted, when its fix was used again, or when it was stored again. */
function recurringBugs(records: ListedRecord[]): Overview['recurring'] {
  const bugs = new Map<string, Overview['recurring'][number]>();
  for (const { id, title, card, history = NO_HISTORY } of records) {
    const { failure, symptom } = card;
    // A failure that could be any bug's, such as a bare "test failed", is known only by its whole text.
    const key = failure?.isSpecific ? `${failure.fingerprint} ${failure.context?.key}` : symptom;
    const bug = bugs.get(key) ?? { title, ids: [], times: 0, lastAt: 0 };
    bugs.set(key, bug);
    bug.ids.push(id);
    bug.times += 1 + Math.max(history.recurred, history.worked + history.modified);
    bug.lastAt = Math.max(bug.lastAt, card.time, history.active_at);
  }
  const recurring = [...bugs.values()].filter(({ times }) => times > 1);
  return recurring.sort((a, b) => b.times - a.times).slice(0, MOST_ROWS);
}
