import fs from 'node:fs';
import path from 'node:path';
import { Option } from 'commander';
import type { Memory } from '../../memory/location.js';
import { reviewAnnotations } from '../../review/formats/github.js';
import { reviewMarkdown } from '../../review/formats/markdown.js';
import { reviewSarif } from '../../review/formats/sarif.js';
import { reviewText } from '../../review/formats/text.js';
import { reviewPush } from '../../review/push.js';
import { type Review, review } from '../../review/review.js';
import type { Context } from '../../system/context.js';
import { UsageError } from '../../system/errors.js';
import { writeAtomic } from '../../system/files.js';
import { shellLine } from '../arguments.js';
import { type Define, memoryOption } from '../command.js';
import { readInput } from '../input.js';
import { interruptible } from '../interrupt.js';
import { type ProofOptions, readWorktreeOptions, withWorktreeOptions } from '../proof-options.js';

const FORMATS = {
  text: reviewText,
  md: reviewMarkdown,
  markdown: reviewMarkdown,
  github: reviewAnnotations,
  sarif: reviewSarif,
};

interface Options extends ProofOptions {
  base?: string;
  head?: string;
  prePush?: boolean;
  format: keyof typeof FORMATS;
  sarif?: string;
}

export const reviewCommand: Define = (command, terminal) => {
  const open = memoryOption(command, terminal);
  command
    .description('check a branch for weakened tests, overfitting and undone fixes')
    .option('--base <revision>', "what it goes into (default: the pull request's target, or the default branch)")
    .option('--head <revision>', 'the commit to review (default: your files, uncommitted changes too)')
    .addOption(
      new Option('--pre-push', 'in a pre-push hook: review the commits that git names on stdin').conflicts('head'),
    )
    .addOption(
      new Option('--format <format>', '"github" also writes the job summary')
        .choices(Object.keys(FORMATS))
        .default('text'),
    )
    .option('--sarif <file>', 'also write SARIF to this file')
    .option('--cmd <command>', 'also prove the branch with this test command', shellLine);
  withWorktreeOptions(command)
    .examples('review', 'review --base main --cmd "npm test"', 'review --format github --sarif dejabug.sarif')
    .action(async (options: Options) => {
      const { context } = terminal;
      const result = await run(open(), options);
      if (!result) return terminal.print({ status: 'clean', findings: [] }, () => '');
      if (result.status === 'failed') process.exitCode = 1;
      terminal.print(result, () => FORMATS[options.format](result));
      if (options.sarif) writeAtomic(path.resolve(context.cwd, options.sarif), `${reviewSarif(result)}\n`);
      if (options.format === 'github') tellGithub(context, result);
    });
};

async function run(memory: Memory, options: Options): Promise<Review | undefined> {
  const { base, head, cmd, prePush } = options;
  if (!cmd && (options.setup || options.runs || options.timeout))
    throw new UsageError('--setup, --runs and --timeout are for a command.', 'Add --cmd, or leave them out.');
  if (prePush && process.stdin.isTTY)
    throw new UsageError(
      '--pre-push reads what git gives that hook on stdin.',
      'Leave it out when you run a review by hand.',
    );
  const pushed = prePush ? await readInput(memory.context, '-') : undefined;
  return interruptible((signal) => {
    const request = { base, head, command: cmd, ...readWorktreeOptions(options), signal };
    return pushed === undefined ? review(memory, request) : reviewPush(memory, pushed, request);
  });
}

/** A job's summary and a step's outputs are files that GitHub names in the environment. */
function tellGithub({ env }: Context, result: Review): void {
  if (env.GITHUB_STEP_SUMMARY) fs.appendFileSync(env.GITHUB_STEP_SUMMARY, `${reviewMarkdown(result)}\n`);
  if (env.GITHUB_OUTPUT) fs.appendFileSync(env.GITHUB_OUTPUT, `status=${result.status}\n`);
}
