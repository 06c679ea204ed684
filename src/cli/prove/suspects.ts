import { type Bisection, bisect } from '../../evidence/bisect.js';
import { findSuspects, renderCommit, renderSuspects, type Suspect } from '../../evidence/suspects.js';
import { showFailure } from '../../execution/first-run.js';
import { describeFailure } from '../../failure/parse.js';
import { openRepository, type Repository } from '../../git/repository.js';
import { findCommit, resolveRevision, takeSnapshot } from '../../git/snapshot.js';
import { DejabugError, UsageError } from '../../system/errors.js';
import type { Define } from '../command.js';
import { readFailureText } from '../input.js';
import { interruptible } from '../interrupt.js';
import { type ProofOptions, readWorktreeOptions, withProofOptions } from '../proof-options.js';

type Options = ProofOptions & { good?: string };
type Findings = { suspects: Suspect[]; bisect?: Bisection };

export const suspectsCommand: Define = (command, { context, print }) => {
  withProofOptions(command.description('name the changes that may have caused a failure'))
    .argument('[file]', 'the failing output, or - for stdin; or give --cmd')
    .option('--good <revision>', 'bisect from this commit, where --cmd passes')
    .examples('suspects crash.log', 'suspects --cmd "npm test" --good v1.4.0')
    .action(async (file: string | undefined, options: Options) => {
      const { cmd, good } = options;
      if (good && !cmd) throw new UsageError('Bisecting needs a command to run.', 'Add --cmd "npm test".');
      if (Boolean(file) === Boolean(cmd))
        throw new UsageError('Give one failure.', 'Name a file of output, "-" for stdin, or --cmd.');
      const repository = await openRepository(context);
      if (!(await findCommit(repository, 'HEAD')))
        throw new DejabugError(`${repository.top} has no git history.`, 'Run this in a repository with a commit.');
      const findings = cmd
        ? await interruptible((signal) => fromCommand(repository, cmd, options, signal))
        : await fromOutput(repository, await readFailureText(context, file ?? '-'));
      print(findings, () => render(findings));
    });
};

async function fromOutput(repository: Repository, output: string): Promise<Findings> {
  if (output.trim() === '')
    throw new DejabugError('The output is empty.', 'Save stderr too, as with 2>&1, or give --cmd.');
  return { suspects: await findSuspects(repository, describeFailure(output, repository)) };
}

async function fromCommand(repository: Repository, command: string, options: Options, signal: AbortSignal) {
  const { good } = options;
  if (good) await resolveRevision(repository, good);
  const snapshot = await takeSnapshot(repository);
  const request = { command, ...readWorktreeOptions(options), signal };
  const { failure, reason } = await showFailure(repository, snapshot, request);
  if (!failure) throw new DejabugError(reason, 'Give a command that fails because of the bug.');
  return {
    suspects: await findSuspects(repository, failure, { snapshot }),
    bisect: good ? await bisect(repository, { ...request, good, snapshot, failure }) : undefined,
  };
}

function render({ suspects, bisect: bisection }: Findings): string {
  return `${bisection ? `${renderBisection(bisection)}\n\n` : ''}${renderSuspects(suspects) || 'No suspects.'}`;
}

function renderBisection(bisection: Bisection): string {
  switch (bisection.status) {
    case 'found':
      return `First bad commit: ${renderCommit(bisection.commit)}`;
    case 'ambiguous':
      return `Some commits could not be tried. The first bad one is among:\n${bisection.commits.map(renderCommit).join('\n')}`;
    case 'uncommitted':
      return 'HEAD is good: the bug is in your uncommitted changes.';
  }
}
