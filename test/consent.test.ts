import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { shellLine } from '../src/cli/arguments.js';
import { COMMAND_GROUPS } from '../src/cli/commands.js';
import { buildProgram } from '../src/cli/program.js';
import { ROOT } from './support/sandbox.js';

// Nothing that we pre-approve may run a command that the user has not allowed, accept changes to tests, or change the
// user's files. Add a name to these lists only if that is true of it with any arguments.
const READ_OR_WRITE_MEMORY =
  'search detail list patterns status trace parse store explain outcome mine unexplained'.split(' ');
const FOLLOW_AN_ALLOWED_RUN = [
  ...['next', 'submit', 'wait', 'inspect', 'state', 'runs', 'cancel'],
  ...['debug-mode limits', 'debug-mode track', 'debug-mode cleanup'],
];
/** The agents of `assess` can only read. */
const HARMLESS_COMMANDS = [...READ_OR_WRITE_MEMORY, ...FOLLOW_AN_ALLOWED_RUN, 'assess'];
const HARMLESS_MCP_TOOLS = [...READ_OR_WRITE_MEMORY, 'check_file', 'attach'];
const HARMLESS_HOST_TOOLS = ['Agent', 'Read', 'Grep', 'Glob', 'AskUserQuestion'];
const FLAGS_THAT_NEED_CONSENT = ['--apply', '--accept-test-changes', '--yes', '--force', '--prove', '--out', '--at'];

const program = await buildProgram(COMMAND_GROUPS, [], { context: {}, draw: () => {} });

/** Why a permission rule allows too much, if it does. */
function objectionTo(rule) {
  if (HARMLESS_HOST_TOOLS.includes(rule)) return undefined;
  if (HARMLESS_MCP_TOOLS.some((tool) => rule === `mcp__plugin_dejabug_dejabug__${tool}`)) return undefined;
  const [, line, wildcard] =
    /^(?:Bash|PowerShell)\(node "\$\{CLAUDE_PLUGIN_ROOT\}\/dist\/cli\.js" ([\w -]+?)([ :]\*)?\)$/.exec(rule) ?? [];
  if (!line) return 'it is not a known tool or one command of dejabug';

  const [name] = line.split(' --');
  if (!HARMLESS_COMMANDS.includes(name)) return `"${name}" is not known to be harmless`;
  const command = name.split(' ').reduce((parent, word) => parent.commands.find((it) => it.name() === word), program);
  const given = command.options.filter(({ long }) => line.split(' ').includes(long));
  const isRuledOut = (option) => given.some(({ conflictsWith }) => conflictsWith.includes(option.attributeName()));
  const risky = (wildcard ? command.options.filter((option) => !isRuledOut(option)) : given).find(
    ({ long, flags, parseArg }) =>
      FLAGS_THAT_NEED_CONSENT.includes(long) || parseArg === shellLine || flags.includes('<command>'),
  );
  return risky && `it allows ${risky.long}`;
}

const instructions = ['commands', 'skills', 'agents', 'codex'].flatMap((folder) =>
  fs
    .readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => path.join(folder, file)),
);

test.each(instructions)('%s pre-approves nothing that needs consent', (file) => {
  const text = fs.readFileSync(path.join(ROOT, file), 'utf8');
  // A list on the following lines would escape this test.
  expect(text).not.toMatch(/^allowed-tools:(?: *$|.*\n[ \t])/m);
  const rules = /^allowed-tools: (.+)/m.exec(text)?.[1].split(', ') ?? [];
  expect(rules.flatMap((rule) => (objectionTo(rule) ? `${rule}: ${objectionTo(rule)}` : []))).toEqual([]);
});

test.each(instructions)('%s works under the PowerShell tool as under Bash', (file) => {
  const text = fs.readFileSync(path.join(ROOT, file), 'utf8');
  const rulesOf = (tool) => text.match(new RegExp(`(?<=\\b${tool}\\()[^)]+`, 'g'));
  expect(rulesOf('PowerShell')).toEqual(rulesOf('Bash'));
  expect(text).not.toMatch(/<<-? ?['"]?[A-Z]+|\/dev\/null/);
});

const own = (line) => `Bash(node "\${CLAUDE_PLUGIN_ROOT}/dist/cli.js" ${line})`;

test.each([
  ...['Bash', 'Edit', 'Bash(node *)', 'mcp__plugin_dejabug_dejabug'],
  ...['*', 'verify:*', 'fix *', 'apply *', 'resume *', 'probes strip', 'debug-mode *', 'run -- *'].map(own),
])('the check objects to %s', (rule) => {
  expect(objectionTo(rule)).toBeDefined();
});
