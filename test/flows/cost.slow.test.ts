import { expect, test } from 'vitest';
import { estimateTokens } from '../../src/system/text.js';
import { answer, shell, tool } from '../support/model.js';
import { ROOT } from '../support/sandbox.js';
import { agreeTo, followCli } from './main-agent.js';
import { BUGGY, CAUSE, COMMAND, MENDED, makeBug, ROLES, SOURCE, TEST } from './support.js';

const REQUEST = `${COMMAND} fails: pages lose their last item`;
const { root_cause, kind, file, line } = CAUSE;
const tokensOf = (requests) => requests.reduce((sum, { body }) => sum + estimateTokens(JSON.stringify(body)), 0);

/** The shortest plain fix: run and read in one request, edit and run again in the next. */
const PLAIN = [
  [shell(COMMAND), ...[SOURCE, TEST].map((file_path) => tool('Read', { file_path }))],
  [tool('Edit', { file_path: SOURCE, old_string: BUGGY, new_string: MENDED }), shell(COMMAND)],
];

async function converse(box, flags, input) {
  // Claude Code begins without an MCP server that is slow to start, as any is on a busy machine.
  const env = { CLAUDE_CODE_MCP_STARTUP_WAIT_MS: '60000' };
  const { stdout } = await box.claude(['-p', '--output-format', 'json', ...flags], { input, env });
  expect(JSON.parse(stdout).permission_denials).toEqual([]);
  return box.model.requests.splice(0);
}

test('/debug-fix costs at most 1.5 times a plain fix, and asks once before apply', async ({ annotate }) => {
  const box = await makeBug();
  box.model.on(REQUEST, ...PLAIN, 'It is fixed.');
  const plain = await converse(box, ['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'], REQUEST);
  expect(box.read(SOURCE)).toContain(MENDED);
  box.git('checkout', '.');

  const reply = { outcome: 'changed', summary: 'Drop the subtraction.', cause: { root_cause, kind, file, line } };
  const edits = [{ file, line, old: BUGGY, new: MENDED }];
  box.model.on([ROLES.fixer, `${line}| ${BUGGY}`], answer({ ...reply, edits }));
  const fill = (line) => line.replace('SYMPTOM', 'pages lose their last item').replace('COMMAND', COMMAND);
  box.model.always('dejabug runs this investigation', followCli(fill));
  const flow = await converse(box, ['--plugin-dir', ROOT, ...agreeTo('fix', 'apply')], `/debug-fix ${REQUEST}`);
  expect(box.read(SOURCE)).toContain(MENDED);
  const [started, ...others] = flow.at(-1).results;
  expect([started, others]).toEqual([expect.stringContaining(`+${MENDED}`), [expect.stringContaining('Applied to')]]);

  await annotate(
    `plain: ${plain.length} requests, ${tokensOf(plain)} tokens; /debug-fix: ${flow.length}, ${tokensOf(flow)}`,
  );
  expect(flow.length).toBeLessThanOrEqual(1.5 * plain.length);
  expect(tokensOf(flow)).toBeLessThanOrEqual(1.5 * tokensOf(plain));
});

test('the plugin adds 600 tokens or fewer to a request', async ({ annotate }) => {
  const box = await makeBug();
  const [without] = await converse(box, [], 'Hello');
  const [withPlugin] = await converse(box, ['--plugin-dir', ROOT], 'Hello');
  expect(withPlugin.text).toMatch(/mcp__plugin_dejabug[\s\S]*dejabug:localizer[\s\S]*dejabug:debug-fix/);
  const added = estimateTokens(withPlugin.text) - estimateTokens(without.text);
  await annotate(`${added} tokens`);
  expect(added).toBeLessThanOrEqual(600);
});
