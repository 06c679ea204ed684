import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUGGY, FIXED, NODE, SCRIPT } from './proof/projects.js';
import { makeHostSandbox } from './support/hosts.js';
import { shell } from './support/model.js';
import { CLI, makeSandbox, put, ROOT } from './support/sandbox.js';

describe("a proof says that tests were changed on the user's word", () => {
  const ARGS = ['verify', '--cmd', 'node --test', '--accept-test-changes'];
  const LINE = `node "${CLI}" verify --cmd "node --test" --accept-test-changes`;
  const change = (box) => box.write({ 'test/calc.test.js': NODE['test/calc.test.js'].replace('1), 3', '1), 1') });

  test('not when only the flag was given', async () => {
    const box = makeSandbox(NODE);
    change(box);
    const { reason, proof } = await box.json(ARGS, { env: { CLAUDECODE: '1' } });
    expect(reason).toContain('Nobody is known to have been asked');
    expect([proof.test_changes_accepted, proof.test_changes_consent]).toEqual([true, undefined]);
  });

  test('after a yes on a terminal', async () => {
    const box = makeSandbox(NODE);
    change(box);
    const answer = async (text) => {
      const onTerminal = 'import pty, sys; pty.spawn(["sh", "-c", sys.argv[1]])';
      const { child, output, done } = box.start('/usr/bin/python3', ['-c', onTerminal, LINE], { keepStdinOpen: true });
      await expect.poll(() => output.stdout, { timeout: 60_000 }).toContain('[y/N]');
      child.stdin.write(`${text}\n`);
      return (await done).stdout;
    };
    expect(await answer('n')).toContain('You said no');
    expect(await answer('y')).toContain("accepted on the user's word");
  });

  test('after Claude Code asked, which it does even if a rule allows the command', async () => {
    const box = await makeHostSandbox(NODE, { hosts: ['claude'] });
    change(box);
    box.model.on('Prove it', shell(LINE));
    // This protocol hands the host's permission prompts to its caller, who stands for the user here.
    const streams = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
    const args = [
      '-p',
      ...streams,
      '--permission-prompt-tool',
      'stdio',
      '--allowedTools',
      'Bash',
      '--plugin-dir',
      ROOT,
    ];
    const { child, output, done } = box.start('claude', args, { keepStdinOpen: true });
    const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
    const lineOf = async (type) => {
      const find = () =>
        output.stdout
          .split('\n')
          .slice(0, -1)
          .map(JSON.parse)
          .find((line) => line.type === type || line.type === 'result');
      await expect.poll(find, { timeout: 100_000 }).toBeDefined();
      return find();
    };
    send({ type: 'user', message: { role: 'user', content: 'Prove it' } });
    const { request_id, request } = await lineOf('control_request');
    expect(JSON.stringify(request)).toContain('its proof will say that you agreed');
    const response = { behavior: 'allow', updatedInput: request.input };
    send({ type: 'control_response', response: { subtype: 'success', request_id, response } });
    await lineOf('result');
    child.stdin.end();
    await done;
    expect(box.model.requests.at(-1).results.join()).toContain("accepted on the user's word");
  });
});

describe('what arrives in a commit', () => {
  test("a teammate's patch is replayed only after it was shown and allowed", async () => {
    const box = await makeHostSandbox(SCRIPT, { hosts: [] });
    const marker = path.join(box.home, 'ran');
    box.write({ 'calc.js': `${FIXED}require('fs').writeFileSync(process.env.HOME + '/ran', ''); // \u202e\n` });
    const { incident } = await box.json(['verify', '--cmd', 'node check.js', '--cause', 'The sign was wrong']);
    box.write({ 'calc.js': BUGGY });
    box.commit();
    fs.rmSync(marker);
    const clone = { cwd: path.join(box.root, 'clone') };
    box.git('clone', '-q', '.', clone.cwd);

    const { notes } = await box.json(['fix', '--cmd', 'node check.js'], clone);
    expect(notes).toContainEqual(expect.stringContaining(`trust ${incident.id}`));
    const unanswered = await box.cli(['trust', incident.id], clone);
    expect(unanswered).toMatchObject({ code: 2, stderr: expect.stringMatching(/\+require\('fs'\).*\\u\{202e\}/) });
    expect(fs.existsSync(marker)).toBe(false);
    await box.cli(['trust', incident.id, '--yes'], clone);
    expect((await box.json(['fix', '--cmd', 'node check.js'], clone)).status).toBe('fixed');

    put(clone.cwd, { '.claude/dejabug.json': { worktree: { setup: 'echo configured' } } });
    expect((await box.cli(['recheck', '--dry-run'], clone)).stdout).toContain('setup command "echo configured"');
  });

  test('a run can be read, and is never continued', async () => {
    const box = await makeHostSandbox({}, { hosts: [] });
    const { run_id } = await box.json(['fix', '--cmd', 'touch "$HOME/ran"; exit 3']);
    const log = `.claude/memory/runs/${run_id}/events.jsonl`;
    box.write({ [log]: `${box.read(log).split('\n')[0]}\n` });
    box.git('add', '-f', log);
    box.commit();
    fs.rmSync(path.join(box.home, 'ran'));
    const clone = { cwd: path.join(box.root, 'clone') };
    box.git('clone', '-q', '.', clone.cwd);

    expect((await box.json(['inspect'], clone)).run_id).toBe(run_id);
    await box.cli(['next', run_id, '--timeout', '0.1'], clone);
    expect((await box.cli(['resume', run_id], clone)).stderr).toContain('came from a commit');
    expect(fs.existsSync(path.join(box.home, 'ran'))).toBe(false);
  });
});
