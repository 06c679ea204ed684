import { expect, test } from 'vitest';
import { shell } from '../support/model.js';
import { CLI, put, ROOT } from '../support/sandbox.js';
import { agreeTo, CLI_COMMAND, followCli, subagent } from './main-agent.js';
import { CAUSE, COMMAND, HONEST_FIX, MENDED, makeBug, RIGHT, ROLES, SOURCE, WRONG } from './support.js';

// The sandbox would let everything under /tmp be written, and the scratch home with it.
const CODEX = ['exec', '-s', 'workspace-write', '-c', 'sandbox_workspace_write.exclude_slash_tmp=true', '-'];

test.each(['plugin', 'project'])(
  'a thorough /debug-fix in a %s retypes no reply, and asks only to start and apply',
  async (place) => {
    const box = await makeBug();
    if (place === 'project') await box.json(['install']);
    const { model } = box;
    const symptom = "each page's last item is missing from { items: ['a'] }";
    const evidence = `It's "short" in $HOME and C:\\ alike`;
    const isRetry = ({ brief }) => brief.includes('An earlier try failed');
    model.always(
      ROLES.hypothesizer,
      subagent((_, request) => (isRetry(request) ? { hypotheses: [RIGHT, WRONG] } : 'I have some ideas.')),
    );
    model.always(
      ROLES.checker,
      subagent((brief) => ({ evidence, verdict: brief.includes(RIGHT.text) ? 'supported' : 'refuted' })),
    );
    model.always(
      ROLES.localizer,
      subagent(() => CAUSE),
    );
    model.on(ROLES.fixer, ...HONEST_FIX);
    const fill = (line) => line.replace('SYMPTOM', symptom).replace('COMMAND', COMMAND).replace(' --quick', '');
    model.always('dejabug runs this investigation', followCli(fill));

    const plugin = place === 'plugin' ? ['--plugin-dir', ROOT] : [];
    const args = ['-p', '--output-format', 'json', ...plugin, ...agreeTo('fix', 'apply')];
    const result = JSON.parse((await box.claude(args, { input: `/debug-fix ${symptom}` })).stdout);
    expect(result).toMatchObject({ result: expect.stringContaining('Applied to'), permission_denials: [] });
    expect(box.read(SOURCE)).toContain(MENDED);
    const run = await box.json(['inspect']);
    expect(run).toMatchObject({ status: 'fixed', title: symptom, hypotheses: [{ evidence }, { verdict: 'refuted' }] });
    const agents = run.timeline.flatMap(({ by }) => (by === 'code' ? [] : by));
    expect(agents).toEqual(['subagent', 'subagent', 'subagent', 'subagent', 'claude']);
  },
);

test("inside Codex's sandbox, starting says what to approve, and a run can still be waited on", async () => {
  const box = await makeBug();
  const { run_id } = await box.json(['fix', '--cmd', 'sleep 100', '--background']);
  box.model.on(
    'Debug it',
    shell(`${CLI_COMMAND} fix --cmd '${COMMAND}' --background`),
    shell(`${CLI_COMMAND} wait ${run_id} --timeout 0.1`),
  );
  await box.codex(CODEX, { input: 'Debug it' });
  await box.cli(['cancel', run_id]);
  const [started, waited] = box.model.requests.at(-1).results;
  expect(started).toContain('Approve this same command to run outside the sandbox');
  expect(waited).toMatch(/running: (?:It|Now) /);
});

test('once approved, Codex starts a run in the background that outlives the command, and waits for it', async () => {
  const box = await makeBug();
  put(box.home, { '.codex/rules/default.rules': `prefix_rule(pattern=["node", "${CLI}", "fix"], decision="allow")\n` });
  box.diagnoseWell();
  box.model.on('Debug it', shell(`${CLI_COMMAND} fix 'Pages are short' --diagnose --background`));
  await box.codex(CODEX, { input: 'Debug it' });
  const run = await box.json(['wait']);
  expect(run.status).toBe('diagnosed');
  expect(run.timeline.at(-1).by).toBe('codex');
});
