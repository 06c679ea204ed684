import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { makeHostSandbox } from '../support/hosts.js';
import { addFile, editFile, shell } from '../support/model.js';
import { put, ROOT } from '../support/sandbox.js';
import { commandIn } from './agent.js';
import { BROKEN, CAUSE, FILES, MENDED } from './capture-support.js';

const check = shell('node check.js');
const mend = editFile('user.js', BROKEN, MENDED);
/** Runs the command that the hook printed, with a cause in place of its ellipsis. */
const prove = ({ text }) => shell(commandIn(text, CAUSE));

const claude = (box, input) =>
  box.claude(['-p', '--plugin-dir', ROOT, '--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'], { input });

async function codex(box, input) {
  const hooks = fs.readFileSync(path.join(ROOT, 'hooks/hooks.json'), 'utf8');
  put(box.home, { '.codex/hooks.json': hooks.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g, ROOT) });
  return box.codex(['exec', '-s', 'danger-full-access', '--dangerously-bypass-hook-trust', '-'], { input });
}

test.each([
  ['Claude Code', claude],
  ['Codex', codex],
])('in %s, a second conversation is told the fix that the first one made', async (_host, converse) => {
  const box = await makeHostSandbox(FILES);
  box.model.on('first task', check, mend, check, prove, 'Mended.');
  await converse(box, 'The first task');
  expect(box.model.seen('first task')).toHaveLength(5);

  box.write(FILES);
  box.model.on('second task', check, mend, check, 'Mended again.');
  await converse(box, 'The second task');
  const requests = box.model.seen('second task');
  expect(requests[1].text).toMatch(
    new RegExp(`KNOWN_FIX INC_CAPTURE[^]*${CAUSE}[^]*profile\\?\\.name[^]*was reverted`),
  );
  expect(requests.at(-1).text).not.toMatch(/verify INC/);
  expect(await box.json(['status'])).toMatchObject({ total_incidents: 1, drafts: 0 });
  expect((await box.json(['mine'])).incidents).toEqual([]);
});

test.each([
  ['a feature', 'Add a name for guests', 0],
  ['a reported bug', 'The page crashes for guests', 1],
])('tells a test written first for %s by the prompt', async (_name, prompt, drafts) => {
  const box = await makeHostSandbox(FILES);
  const run = shell('node user.test.js');
  box.model.on('guests', addFile('user.test.js', FILES['check.js']), run, mend, run);
  await claude(box, prompt);
  expect(box.read('user.js')).toContain(MENDED);
  expect(await box.json(['status'])).toMatchObject({ drafts });
});

test('in Codex, a run that fails without a word is no pass', async () => {
  const box = await makeHostSandbox(FILES);
  box.model.on('task', check, editFile('user.js', BROKEN, 'process.exit(3);'), check);
  await codex(box, 'The task');
  expect(box.model.seen('task')).toHaveLength(4);
  expect(await box.json(['status'])).toMatchObject({ drafts: 0 });
});
