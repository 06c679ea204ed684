import type { Memory } from '../../memory/location.js';
import { removeFiles } from '../../memory/write.js';
import { forgetRecords } from '../../recall/forget.js';
import { extractPatterns, renderPatterns } from '../../recall/patterns/extract.js';
import { findIncomplete, findLeftovers, type Incomplete } from '../../recall/upkeep.js';
import { UsageError } from '../../system/errors.js';
import { quote } from '../../system/quote.js';
import { plural, restInJson } from '../../system/text.js';
import { positiveInteger } from '../arguments.js';
import { type Define, memoryOption } from '../command.js';
import { confirm } from '../input.js';

interface Options {
  incomplete?: boolean;
  extractPatterns?: boolean;
  cleanup?: boolean;
  olderThan: number;
  category?: string;
  minIncidents: number;
  dryRun?: boolean;
  yes?: boolean;
  shared?: boolean;
}

/** One job's part of the JSON, and of the text. */
type Report = [value: object, text: string];

export const batchCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('review incomplete incidents, extract patterns, or clean up')
    .option('--incomplete', 'list the incidents that lack a cause, a fix or verification')
    .option('--extract-patterns', 'write the patterns that alike incidents form')
    .option('--cleanup', 'remove old sessions, and offer to delete old incidents that say little')
    .option('--older-than <days>', 'what counts as old', positiveInteger, 90)
    .option('--category <name>', 'only incidents of this category')
    .option('--min-incidents <count>', 'how many incidents make a pattern', positiveInteger, 3)
    .option('--dry-run', 'change nothing')
    .option('-y, --yes', 'delete those incidents without asking')
    .examples('batch --incomplete', 'batch --cleanup --older-than 180 --dry-run')
    .action(async (options: Options) => {
      const jobs = [options.incomplete && review, options.extractPatterns && extract, options.cleanup && cleanUp];
      if (!jobs.some(Boolean))
        throw new UsageError('There is no job to do.', 'Add --incomplete, --extract-patterns or --cleanup.');
      const reports: Report[] = [];
      for (const job of jobs) if (job) reports.push(await job(memory(), options));
      const value = Object.assign({ dry_run: Boolean(options.dryRun) }, ...reports.map(([part]) => part));
      terminal.print(value, () => reports.map(([, text]) => text).join('\n\n'));
    });
};

async function review(memory: Memory, options: Options): Promise<Report> {
  const incomplete = await findIncomplete(memory, options);
  if (!incomplete[0]) return [{ incomplete }, 'No incident is incomplete.'];
  const remedy = `${memory.context.cli} explain ${incomplete[0].id} --cause "…" --fix "…"${options.shared ? ' --shared' : ''}`;
  const lines = [`${plural(incomplete.length, 'incident is', 'incidents are')} incomplete:`, ...listed(incomplete, 50)];
  return [{ incomplete }, [...lines, `To complete one (add --verified if you saw the fix work): ${remedy}`].join('\n')];
}

async function extract(memory: Memory, { category, minIncidents, dryRun }: Options): Promise<Report> {
  const patterns = await extractPatterns(memory, { category, minIncidents, store: !dryRun });
  const summary = `${dryRun ? 'Would write' : 'Wrote'} ${plural(patterns.length, 'new pattern')}.`;
  return [{ patterns }, patterns.length > 0 ? `${summary}\n${renderPatterns(patterns)}` : summary];
}

async function cleanUp(memory: Memory, options: Options): Promise<Report> {
  const { olderThan: days, category, dryRun } = options;
  const { sessions, incidents } = await findLeftovers(memory, { days, category });
  if (!dryRun) removeFiles(sessions);
  const { deleted, text } = await offerDeletion(memory, incidents, options);
  const removed = `${dryRun ? 'Would remove' : 'Removed'} ${plural(sessions.length, 'old session')}.`;
  return [{ cleanup: { sessions, candidates: incidents, deleted } }, `${removed}\n${text}`];
}

async function offerDeletion(memory: Memory, incidents: Incomplete[], { olderThan, dryRun, yes }: Options) {
  if (incidents.length === 0) return { deleted: [], text: 'No incident is worth deleting.' };
  const count = plural(incidents.length, 'incident');
  const offer = [`${count} unverified, thin and idle for ${plural(olderThan, 'day')}:`, ...listed(incidents)].join(
    '\n',
  );
  const mayAsk = !dryRun && !yes && process.stdin.isTTY;
  if (mayAsk) memory.context.progress(offer);
  const unseen = mayAsk ? '' : `${offer}\n`;
  const isConfirmed = mayAsk ? await confirm(`Delete ${count}?`, '--yes') : yes && !dryRun;
  if (!isConfirmed) {
    const remedy = `add --yes${dryRun ? ' in place of --dry-run' : ''}, or name some: ${memory.context.cli} forget ID`;
    return { deleted: [], text: `${unseen}No incident was deleted. To delete these, ${remedy}` };
  }
  const deleted = incidents.map(({ id }) => id);
  await forgetRecords(memory, deleted);
  return { deleted, text: `${unseen}Deleted ${count}.` };
}

function listed(incidents: Incomplete[], limit = incidents.length): string[] {
  const lines = incidents
    .slice(0, limit)
    .map(
      ({ id, title, is_draft, missing }) =>
        `- ${id} ${quote(title, 80)} (${is_draft ? 'a draft; ' : ''}no ${missing.join(', no ')})`,
    );
  return [...lines, ...restInJson(incidents, limit)];
}
