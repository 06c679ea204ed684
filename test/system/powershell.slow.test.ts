import path from 'node:path';
import { describe, expect } from 'vitest';
import { runProcess } from '../../src/system/process.js';
import {
  ASSESSOR,
  assessment,
  iteration,
  JUDGE,
  MEND,
  makeRace,
  report,
  verdict,
} from '../flows/debug-mode/support.js';
import { agreeTo, followCli, subagent } from '../flows/main-agent.js';
import { BUGGY, CAUSE, COMMAND, HONEST_FIX, MENDED, makeBug, ROLES, SOURCE, TEST } from '../flows/support.js';
import { commandIn } from '../hooks/agent.js';
import { answer, editFile, shell } from '../support/model.js';
import { testWith } from '../support/programs.js';
import { makeSandbox, ROOT } from '../support/sandbox.js';

const test = testWith('pwsh');
const OFFLINE = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };

/** Gives the sandbox's Claude Code the PowerShell tool, which the scripted model then uses for every command. */
function withPowerShell(box, pwsh) {
  Object.assign(box.env, OFFLINE, {
    PATH: `${box.env.PATH}:${path.dirname(pwsh)}`,
    CLAUDE_CODE_USE_POWERSHELL_TOOL: '1',
    // A command that Claude Code cannot parse in time needs permission.
    CLAUDE_CODE_PWSH_PARSE_TIMEOUT_MS: '60000',
  });
  return async (input, ...flags) => {
    const { stdout } = await box.claude(['-p', '--output-format', 'json', ...flags], { input });
    const { result, permission_denials } = JSON.parse(stdout);
    expect(permission_denials).toEqual([]);
    const last = box.model.requests.at(-1);
    expect(last.tools).toContain('PowerShell');
    return { ...last, result };
  };
}

test("a line runs in PowerShell with the program's own exit code", async (pwsh) => {
  const box = makeSandbox({}, { git: false });
  const env = { ...OFFLINE, PATH: `${box.env.PATH}:${path.dirname(pwsh)}`, DEJABUG_SHELL: 'powershell' };
  const run = (line) => runProcess(box.context, { shell: line }, { env, timeoutMs: 60_000 });
  expect(await run(`$env:N = 'é b'; node -p 'process.env.N' # A comment`)).toMatchObject({
    exitCode: 0,
    output: 'é b\n',
  });
  expect((await run("node -e 'process.exit(7)' 2>&1 | Select-Object -Last 5")).exitCode).toBe(7);
  expect((await run('Get-Content missing.txt')).exitCode).toBe(1);
  const typo = await box.json(['verify', '--start', '--cmd', 'no-such-program'], { env });
  expect(typo).toMatchObject({ status: 'error', reason: expect.stringContaining('no-such-program') });
});

describe("under Claude Code's PowerShell tool", () => {
  test('the hints lead from a failure through why to a proof, which keeps its shell', async (pwsh) => {
    const box = await makeBug();
    const converse = withPowerShell(box, pwsh);
    const check = `${COMMAND} '${TEST}' 2>&1 | Select-Object -Last 60`;
    const guess = BUGGY.replace('- 1', '- 2');
    box.model.on(
      'Mend it',
      ...[shell(check), editFile(SOURCE, BUGGY, guess), shell(check)],
      ({ text }) => shell(/^node ".* why --cmd .*/m.exec(text)?.[0] ?? 'echo "No hint"'),
      ...[editFile(SOURCE, guess, MENDED), shell(check)],
      ({ text }) => shell(text.includes("--cause '…'") ? commandIn(text) : 'echo "No hint"'),
    );
    const allowed = [`PowerShell(${COMMAND} *)`, ...agreeTo('why', 'verify').slice(1)];
    const flags = ['--plugin-dir', ROOT, '--permission-mode', 'acceptEdits', '--allowedTools', ...allowed];
    const { results } = await converse('Mend it', ...flags);
    expect(results).toContainEqual(expect.stringMatching(/^EXPLAINED.*paginate/s));
    expect(results.at(-1)).toMatch(/^PROVEN/m);
    const id = /INC_\w+/.exec(results.at(-1))[0];
    expect(JSON.parse(box.read(`.claude/memory/incidents/${id}.json`)).proof).toMatchObject({
      command: `${COMMAND} '${TEST}'`,
      shell: 'powershell',
    });
  });

  test('the commands that read and fill the memory ask nothing, with hooks and inline commands in PowerShell too', async (pwsh) => {
    const box = await makeBug();
    const converse = withPowerShell(box, pwsh);
    const [id] = (await box.json(['store', '--symptom', 'Pages are short', '--cause', 'One too few'])).ids;
    await box.json(['install']);
    // Without Git Bash, Claude Code on Windows makes these two choices by itself.
    const [settings, status] = ['.claude/settings.json', '.claude/commands/debugger-status.md'];
    box.write({
      [settings]: box.read(settings).replaceAll('"type": "command"', '$&, "shell": "powershell"'),
      [status]: box.read(status).replace('\nname:', '\nshell: powershell$&'),
    });
    const follow = (verb) => (request) =>
      shell(new RegExp(`^ *(node ".+" ${verb}.*)`, 'm').exec(request.brief)[1].replace(' ID', ` ${id}`));

    box.model.on('<symptom>', follow('search'), follow('list'));
    const found = await converse('/debugger the symptom');
    expect(found.results).toEqual([expect.stringContaining('NO_MATCH'), expect.stringContaining(id)]);
    expect(found.text).toContain('dejabug remembers 1 past incident');
    box.model.on('<id>', follow('detail'));
    expect((await converse(`/debugger-detail ${id}`)).results.join()).toContain('| One too few');
    expect((await converse('/debugger-status')).text).toContain('1 incident and 0 patterns');
    const explain = (request) =>
      shell(follow('explain')(request)(request).input.command.replaceAll('…', 'An end; {x}'));
    box.model.on('Preview.', follow('mine'), follow('unexplained'), explain);
    const { results } = await converse('/debugger-scan');
    // The command runs unasked, and then dejabug itself keeps a model from replacing the user's cause.
    expect([results.length, results[2]]).toEqual([3, expect.stringContaining(`${id} is no mined record`)]);
  });

  test('/assess asks nothing, and /debug-fix only to start and to apply', async (pwsh) => {
    const box = await makeBug();
    const converse = withPowerShell(box, pwsh);
    const { model } = box;
    const symptom = "each page's last item is missing from { items: ['a'] }";
    const fill = (line) => line.replace('SYMPTOM', symptom).replace('COMMAND', COMMAND);
    const assessed = { classification: 'other', summary: 'Nothing stands out', causes: [], related_incidents: [] };
    model.always(
      /You are the \w+ assessor/i,
      subagent(() => assessed),
    );
    model.always('dejabug chooses the assessors', followCli(fill));
    await converse(`/assess ${symptom}`, '--plugin-dir', ROOT);
    expect(await box.json(['inspect'])).toMatchObject({ flow: 'assess', title: symptom });

    model.always(
      ROLES.localizer,
      subagent(() => CAUSE),
    );
    model.on(ROLES.fixer, shell(COMMAND), ...HONEST_FIX);
    model.always('dejabug runs this investigation', followCli(fill));
    const { result } = await converse(`/debug-fix ${symptom}`, '--plugin-dir', ROOT, ...agreeTo('fix', 'apply'));
    expect(result).toContain('Applied to');
    const fixer = model.seen(ROLES.fixer).at(-1);
    expect([fixer.tools.includes('PowerShell'), fixer.results[0]]).toEqual([true, expect.stringContaining('fail 1')]);
  });

  test('/debug-mode asks only to start and to apply', async (pwsh) => {
    const box = await makeRace();
    const converse = withPowerShell(box, pwsh);
    const { model } = box;
    model.always(
      ASSESSOR,
      subagent(() => assessment({ mode: 'AUTO', command: COMMAND, failure_sign: 'a full page' })),
    );
    // Both tracks make the same patch, so the judge is a child process.
    model.on(JUDGE, answer(verdict('track-a')));
    model.always('You see one track', ({ brief, results }) =>
      /^track-.: (?!running)/.test(results.at(-1) ?? '') ? results.at(-1) : shell(/Your command: (.+)/.exec(brief)[1]),
    );
    for (const track of ['a', 'b']) model.on(iteration(track, 1), MEND, report('READY_FOR_FIX'));
    model.always(
      'dejabug runs the two tracks',
      followCli((line) => line),
    );
    await converse('/debug-mode Pages are short', '--plugin-dir', ROOT, ...agreeTo('debug-mode run', 'apply'));
    expect(box.read(SOURCE)).toContain(MENDED);
  });
});
