import type { History } from '../../memory/history.js';
import type { Card } from '../../recall/index/card.js';
import type { RecordView } from '../../recall/views/record.js';

/** What the memory's page holds for its script. */
export interface ListData {
  /** Newest first. */
  records: ListedRecord[];
  /** The incidents behind each row of the page's tables, by the key in that row's link. */
  groups: Record<string, { label: string; ids: string[] }>;
}

export interface ListedRecord extends RecordView {
  /** With the history, what the page needs to rank it as `search` does. */
  card: Card;
  history?: History;
}
