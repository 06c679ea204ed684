import path from 'node:path';
import { Option } from 'commander';
import type { FixNotes } from '../../memory/explain.js';
import { describeLeftOut } from '../../memory/left-out.js';
import { openMemory } from '../../memory/location.js';
import { describeWarnings } from '../../memory/proof-warning.js';
import { startProof, type Verification, verify } from '../../proof/verify.js';
import { verifyDraft } from '../../proof/verify-draft.js';
import type { Context } from '../../system/context.js';
import { UsageError } from '../../system/errors.js';
import { relativePath } from '../../system/paths.js';
import { cutMiddle, firstNames, plural } from '../../system/text.js';
import { readAccount } from '../account.js';
import { list, shellLine } from '../arguments.js';
import type { Define } from '../command.js';
import { findTestChangeConsent } from '../consent.js';
import { interruptible } from '../interrupt.js';
import { type ProofOptions, readWorktreeOptions, withProofOptions } from '../proof-options.js';
import type { Terminal } from '../terminal.js';

interface Options extends ProofOptions, Partial<FixNotes> {
  start?: boolean;
  suite?: string;
  base?: string;
  acceptTestChanges?: boolean;
}

export const verifyCommand: Define = (command, terminal) => {
  withProofOptions(command.description('prove that your change fixes a bug, and store the proof'))
    .argument('[draft]', 'a fix that the hooks captured; it brings its own command and base')
    .option('--suite <command>', 'a wider test run, which must have no new failure; "auto" finds the tests', shellLine)
    .option('--base <revision>', 'what to compare with (default: the last --start, or HEAD)')
    .addOption(
      new Option('--start', 'before you edit: run the failure, and take the files as the next base').conflicts([
        'base',
        'cause',
      ]),
    )
    .option(
      '--accept-test-changes',
      'the existing tests were wrong; the proof records this, and whether you were asked',
    )
    .option('--cause <text>', 'store a proven fix with this root cause; "-" reads it from stdin')
    .option('--fix <text>', 'how it was fixed, to store with the cause')
    .option('--symptom <text>', 'a title, to store with the cause')
    .option('--category <name>', 'a category, to store with the cause')
    .option('--tags <list>', 'tags, to store with the cause', list)
    .examples(
      'verify INC_CAPTURE_3f9a1c07b2e4 --suite auto --cause "slice() excludes its end"',
      'verify --start --cmd "npm test"',
      'verify --cmd "node --test test/cart.test.js" --suite auto --cause "slice() excludes its end" --fix "Drop the - 1"',
      'verify --cmd "pytest tests/test_cart.py" --suite "pytest" --base main',
    )
    .action((draft: string | undefined, options: Options) => {
      if (draft && (options.start || options.base))
        throw new UsageError(
          'A draft is compared with the files as they were when it failed.',
          'Leave out --start and --base.',
        );
      return options.start ? runStart(terminal, options) : runProof(terminal, options, draft);
    });
};

async function runStart({ context, print }: Terminal, options: Options): Promise<void> {
  const result = await interruptible((signal) =>
    startProof(context, { command: options.cmd, ...readWorktreeOptions(options), signal }),
  );
  if (result.status !== 'reproduced' && result.status !== 'started') process.exitCode = 1;
  print(result, () => {
    const output = result.status === 'reproduced' ? `${cutMiddle(result.output.trim(), 4000)}\n\n` : '';
    return `${output}${headline(result)}\nThe next proof compares with your files as they are now. ${stepAfter(result)}`;
  });
}

function stepAfter({ status }: { status: string }): string {
  if (status === 'reproduced') return 'Make the fix, then run verify again without --start.';
  if (status === 'error') return 'Mend the error above first.';
  return 'It needs a command that fails on them, or a regression test that you add with the fix.';
}

async function runProof(terminal: Terminal, options: Options, draft?: string): Promise<void> {
  const { context, print } = terminal;
  const { cmd, suite, base, acceptTestChanges: acceptsTestChanges } = options;
  const account = await readAccount(context, options);
  const request = {
    command: cmd,
    suite,
    base,
    acceptsTestChanges,
    testChangesConsent: await findTestChangeConsent(terminal, options),
    account,
    ...readWorktreeOptions(options),
  };
  const result = await interruptible((signal) => {
    if (draft) return verifyDraft(context, draft, { ...request, signal });
    if (cmd) return verify(context, { ...request, command: cmd, signal });
    throw new UsageError('There is no command to run.', 'Name the one that shows the bug: --cmd "npm test".');
  });
  if (result.status !== 'proven') process.exitCode = 1;
  print(result, () => render(context, result, draft));
}

function howToShare(context: Context, id: string): string {
  const { mode, root } = openMemory(context);
  const file = relativePath(context.cwd, path.join(root, 'incidents', `${id}.json`));
  return mode === 'local' ? ` To share it, commit ${file} with the fix.` : '';
}

function render(context: Context, result: Verification, draft?: string): string {
  const { cli } = context;
  const { status, base, files, incident, probes_left } = result;
  const names = firstNames(files, 8);
  const leftOut = (result.proof?.left_out ?? []).map(describeLeftOut);
  return [
    headline(result),
    ...describeWarnings(result.warnings),
    `Compared with ${base}${names ? `; changed: ${names}` : ''}.`,
    probes_left.length > 0 && `Your files still have ${plural(probes_left.length, 'probe')}. Run: ${cli} probes strip`,
    incident &&
      (incident.is_recurrence
        ? `This bug was known: it counts as a recurrence of ${incident.id}.`
        : `Stored as ${incident.id}.${howToShare(context, incident.id)}`),
    leftOut.length > 0 && `Left out of the record: ${firstNames(leftOut, 8)}.`,
    draft &&
      status === 'error' &&
      `If it cannot be proven here, store it as reported: ${cli} explain ${draft} --cause '…'`,
    status === 'proven' && !incident && 'Nothing was stored. Add --cause "…" to remember this fix.',
  ]
    .filter(Boolean)
    .join('\n');
}

function headline({ status, reason }: { status: string; reason: string }): string {
  return `${status.toUpperCase()}: ${reason}`;
}
