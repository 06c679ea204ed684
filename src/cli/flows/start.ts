import { DOMAINS, type Domain } from '../../flows/assess/route.js';
import { createAssessRun } from '../../flows/assess/start.js';
import { createFixRun, findTestCommand } from '../../flows/fix/start.js';
import { someOf } from '../arguments.js';
import type { Define } from '../command.js';
import { readWords } from '../input.js';
import {
  type BugOptions,
  type EvidenceOptions,
  readBug,
  readEvidenceOption,
  withBug,
  withEvidence,
} from '../runs/bug.js';
import { carryRun } from '../runs/carry.js';
import { type DriveOptions, openRepo, withDriveOptions, withRepo } from '../runs/options.js';
import { readTraceOption } from '../trace-option.js';

interface Options extends DriveOptions, BugOptions {
  diagnose?: boolean;
  untested?: boolean;
  quick?: boolean;
}

export const fixCommand: Define = (command, terminal) => {
  withBug(command)
    .description("find a failure's cause, fix it in a worktree, and prove it")
    .option('--quick', 'have one agent fix it from the evidence, and check hypotheses only if that fails')
    .option('--diagnose', 'stop at the root cause')
    .option('--untested', 'the command passes today; the fix must bring a test that makes it fail');
  withDriveOptions(withRepo(command))
    .examples('fix --quick --cmd "npm test"', 'fix "totals are off by a cent" --cmd "pytest -x" --apply')
    .action(async (words: string[], options: Options) => {
      const memory = openRepo(terminal, options);
      const { suspectFiles, ...bug } = await readBug(terminal, memory, words, options);
      if (suspectFiles && !options.diagnose) bug.command ??= await findTestCommand(memory, options.suite, suspectFiles);
      const request = { ...bug, diagnose: options.diagnose, is_untested: options.untested, is_quick: options.quick };
      await carryRun(terminal, createFixRun(memory, request, options), options);
    });
};

export const assessCommand: Define = (command, terminal) => {
  command
    .description('rank the possible causes of a symptom or a trace')
    .argument('[symptom...]', 'what goes wrong, or - for stdin')
    .option('--domain <list>', `ask these in place of the ones that fit: ${DOMAINS.join(', ')}`, someOf(DOMAINS));
  withDriveOptions(withRepo(withEvidence(command)))
    .examples('assess "the orders page is slow and sometimes gives a 500"', 'assess --trace spans.json')
    .action(async (words: string[], options: DriveOptions & EvidenceOptions & { domain?: Domain[] }) => {
      const { context } = terminal;
      const memory = openRepo(terminal, options);
      const [trace] = await readTraceOption(context, memory, options);
      const logs = await readEvidenceOption(context, memory, options);
      const request = { symptom: await readWords(context, words), trace, logs, domains: options.domain };
      await carryRun(terminal, createAssessRun(memory, request, options), options);
    });
};
