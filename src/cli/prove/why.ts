import { openRepository } from '../../git/repository.js';
import { takeSnapshot } from '../../git/snapshot.js';
import { UsageError } from '../../system/errors.js';
import { parseLogpoint } from '../../why/logpoints.js';
import { renderWhy } from '../../why/render.js';
import { why } from '../../why/why.js';
import { repeated } from '../arguments.js';
import type { Define } from '../command.js';
import { interruptible } from '../interrupt.js';
import { type ProofOptions, readWorktreeOptions, withProofOptions } from '../proof-options.js';

type Options = ProofOptions & { test?: string; at?: string[] };

export const whyCommand: Define = (command, { context, print }) => {
  withProofOptions(command.description('show where a failure comes from, and the values there'))
    .option('--test <name>', 'the test to explain, by a part of its name (default: the first that fails)')
    .option(
      '--at <file:line[=expression]>',
      'show a value, or the locals, whenever the test gets there; repeatable',
      repeated,
    )
    .examples('why --cmd "npm test"', 'why --cmd "pytest tests/test_cart.py" --test discount --at "cart.py:42=total"')
    .action(async (options: Options) => {
      const { cmd, test } = options;
      if (!cmd) throw new UsageError('There is no command to run.', 'Name the one that fails: --cmd "npm test".');
      const request = { command: cmd, test, at: options.at?.map(parseLogpoint), ...readWorktreeOptions(options) };
      const repository = await openRepository(context);
      // A model pays for every line, and a person at a terminal wants to see that something happens.
      if (!process.stderr.isTTY) repository.context = { ...context, progress() {} };
      const snapshot = await takeSnapshot(repository);
      const result = await interruptible((signal) => why(repository, snapshot, { ...request, signal }));
      if (result.status === 'error') process.exitCode = 1;
      print(result, () => renderWhy(result, context.cli));
    });
};
