import { describeLeftOut } from '../../memory/left-out.js';
import { type Exposure, findExposures, scrubRecords } from '../../memory/scrub.js';
import { REDACTED } from '../../system/redact.js';
import { oneLine, plural } from '../../system/text.js';
import { type Define, memoryOption } from '../command.js';
import { confirm } from '../input.js';

export const scrubCommand: Define = (command, terminal) => {
  const open = memoryOption(command, terminal);
  command
    .description("remove secrets and private files' content from stored records")
    .option('-y, --yes', 'rewrite the records without asking')
    .option('--dry-run', 'only show what would be removed')
    .examples('scrub --dry-run', 'scrub')
    .action(async (options: { yes?: boolean; dryRun?: boolean }) => {
      const memory = open();
      const found = await findExposures(memory);
      const records = found.map(({ id, file, left_out, redacted }) => ({ id, file, left_out, redacted }));
      if (options.dryRun || found.length === 0) return terminal.print({ records, scrubbed: [] }, () => render(found));
      terminal.context.progress(render(found));
      const isAgreed = options.yes || (await confirm(`Rewrite ${plural(found.length, 'record')}?`, '--yes'));
      const scrubbed = isAgreed ? await scrubRecords(memory, found) : [];
      if (scrubbed.length < found.length) process.exitCode = 1;
      terminal.print({ records, scrubbed: scrubbed.map(({ id }) => id) }, () =>
        isAgreed
          ? `Scrubbed ${scrubbed.length} of ${plural(found.length, 'record')}. ${ADVICE}`
          : 'Nothing was changed.',
      );
    });
};

const ADVICE = "Commit the change. Git's history still has what was committed, so replace any secret that was pushed.";
/** How much of a long line is shown before its first secret. */
const LEAD = 60;

function render(found: Exposure[]): string {
  if (found.length === 0) return "No record holds a secret or a private file's content.";
  return found
    .flatMap(({ file, left_out, redacted }) => [
      file,
      ...left_out.map((it) => `  remove the content of ${oneLine(describeLeftOut(it), 300)}`),
      ...redacted.map((line) => `  redact: ${oneLine(line.slice(Math.max(0, line.indexOf(REDACTED) - LEAD)), 160)}`),
    ])
    .join('\n');
}
