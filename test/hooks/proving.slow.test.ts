import { expect, test } from 'vitest';
import { loadAllIncidents } from '../../src/memory/load.js';
import { openMemory } from '../../src/memory/location.js';
import { loadOutcomes } from '../../src/memory/outcomes.js';
import { BUGGY, FIXED, NODE } from '../proof/projects.js';
import { makeSandbox } from '../support/sandbox.js';
import { commandIn, makeAgent } from './agent.js';

const COMMAND = 'node test/calc.test.js';
const mend = (agent) => agent.edit('calc.js', 'a - b', 'a + b');
const incidentsOf = (box) => loadAllIncidents(openMemory(box.context));

async function proveFix(box, agent, command = COMMAND) {
  await agent.run(command);
  await mend(agent);
  const line = commandIn((await agent.run(command)).context);
  return { line, ...(await box.run('bash', ['-c', line])) };
}

test('one command proves a fix to uncommitted work, whatever the run was piped through', async () => {
  const box = makeSandbox({ ...NODE, 'calc.js': FIXED, 'notes.js': '' });
  box.write({ 'calc.js': BUGGY, 'notes.js': '// Unrelated work\n' });
  const agent = makeAgent(box, { env: { DEJABUG_GUARD: 'strict' } });
  const { line, stdout } = await proveFix(box, agent, `cd "${box.app}/test" && node calc.test.js 2>&1 | tail -80`);
  expect(stdout).toMatch(/^PROVEN.*as they were when the command failed; changed: calc.js\./s);
  expect(box.read(/commit (\S+) with the fix/.exec(stdout)[1])).toContain('The sign was wrong');
  expect(incidentsOf(box)).toMatchObject([
    {
      root_cause: { description: 'The sign was wrong' },
      files_changed: ['calc.js'],
      proof: { command: 'cd "./test" && node calc.test.js' },
    },
  ]);
  expect(await agent.stop()).toEqual({});
  expect((await box.run('bash', ['-c', line])).stderr).toContain('is proven already');
  expect((await box.cli(['verify', 'INC_NONE', '--cause', 'x'])).stderr).toContain('There is no INC_NONE');
  expect((await box.run('bash', ['-c', line.replace('The sign was wrong', '…')])).stderr).toContain(
    'The cause is empty',
  );
});

test('a proven fix is guarded against being undone, and its outcomes record themselves', async () => {
  const box = makeSandbox(NODE);
  await proveFix(box, makeAgent(box));
  const [{ incident_id: id }] = incidentsOf(box);
  box.commit();
  const undoing = new RegExp(`calc.js:1 undoes the proven fix ${id}, whose cause was "The sign was wrong"`);

  const editor = makeAgent(box, { session_id: 'editor' });
  expect((await editor.edit('calc.js', '* 2', '+ a')).context).not.toContain('undoes');
  expect((await editor.edit('calc.js', 'a + b', 'a - b')).context).toMatch(undoing);
  await mend(editor);
  expect(await editor.stop()).toEqual({});

  const shell = makeAgent(box, { session_id: 'shell' });
  await shell.run("sed -i 's/a + b/a - b/' calc.js");
  expect((await shell.run('node --check calc.js')).context).toMatch(undoing);
  expect((await shell.stop()).block).toMatch(undoing);

  const outcomeOf = async (session_id, fixed) => {
    box.write({ 'calc.js': BUGGY });
    const agent = makeAgent(box, { session_id });
    expect((await agent.run(COMMAND)).context).toContain(id);
    const count = loadOutcomes(openMemory(box.context)).length;
    await agent.write('calc.js', fixed);
    await agent.run(COMMAND);
    const outcomes = loadOutcomes(openMemory(box.context)).slice(count);
    return outcomes.map(({ outcome }) => outcome).filter((outcome) => outcome !== 'recurred');
  };
  expect(await outcomeOf('same', FIXED)).toEqual(['worked']);
  expect(await outcomeOf('adapted', BUGGY.replace('a - b', 'b + a'))).toEqual(['modified']);
  expect(await outcomeOf('untried', BUGGY.replace('* 2', '+ a'))).toEqual([]);
  expect(await outcomeOf('overridden', `${FIXED}exports.add = (x, y) => x - y;\n`)).toEqual(['failed']);
});

test('why is offered once, when a command fails again after an edit', async () => {
  const agent = makeAgent(makeSandbox(NODE));
  const command = `${COMMAND} "a b" | tail -80`;
  expect([(await agent.run(command)).context, (await agent.run(command)).context]).toEqual(['', '']);
  await agent.run("sed -i 's/a - b/a * b/' calc.js");
  expect((await agent.run(command)).context).toMatch(/cli.js" why --cmd "node test\/calc.test.js 'a b'"$/);
  await agent.edit('calc.js', 'a * b', 'a / b');
  expect((await agent.run(command)).context).toBe('');
});
