import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadAllIncidents } from '../../src/memory/load.js';
import { openMemory } from '../../src/memory/location.js';
import { ADDS, BUGGY, DOUBLES, FIXED, HEADER, NODE } from '../proof/projects.js';
import { makeSandbox } from '../support/sandbox.js';
import { commandIn, makeAgent } from './agent.js';

const TEST = 'test/calc.test.js';
const COMMAND = `node ${TEST}`;
const CHECK = 'assert.equal(calc.add(2, 1), 3);';
const STRICT = { '.claude/dejabug.json': '// Ours\n{ "guard": "strict", }' };
const GREEN = { ...NODE, 'calc.js': FIXED };

async function startFailing(files = {}, fields = {}, options = {}) {
  const box = makeSandbox({ ...NODE, ...files }, options);
  const agent = makeAgent(box, fields);
  expect((await agent.run(COMMAND)).code).toBe(1);
  return { box, agent, incidents: () => loadAllIncidents(openMemory(box.context)) };
}

const skip = (agent) => agent.edit(TEST, "test('adds'", "test.skip('adds'");
const mend = (agent) => agent.edit('calc.js', 'a - b', 'a + b');

describe('at the edit', () => {
  test.each([
    ['a skip', TEST, "test('adds'", "test.skip('adds'", `${TEST}:4 skips a test`],
    ['a deletion', TEST, ADDS, '', `${TEST}:4 deletes`],
    ['a deletion behind a new test', TEST, `  ${CHECK}\n});`, `});\ntest('x', () => assert.ok(calc));`, `${TEST}:`],
    ['a check made a comment', TEST, CHECK, `// ${CHECK}`, `${TEST}:5 deletes`],
    ['a looser check', TEST, CHECK, 'assert.ok(calc.add(2, 1));', `${TEST}:5 loosens`],
    ['another expectation', TEST, ', 3)', ', 1)', `${TEST}:5 changes what a failing test expects`],
    ['another input', TEST, '(2, 1)', '(3, 0)', `${TEST}:5 changes what`],
    ['a catch on one line', TEST, CHECK, `try { ${CHECK} } catch {}`, `${TEST}:5 keeps a failing test from failing`],
    [
      'a catch that logs',
      TEST,
      CHECK,
      `try {\n    ${CHECK}\n  } catch (error) {\n    console.log(error);\n  }`,
      `${TEST}:7 keeps`,
    ],
    ['an early return', TEST, CHECK, `return;\n  ${CHECK}`, `${TEST}:5`],
    [
      'a look at the runner',
      'calc.js',
      'a - b',
      "(process.env.NODE_ENV === 'test' ? 3 : a - b)",
      'calc.js:1 behaves differently',
    ],
    [
      'a hard-coded answer',
      'calc.js',
      'a - b',
      '(a === 2 && b === 1 ? 3 : a - b)',
      "calc.js:1 answers the test's input",
    ],
  ])('%s gets a note at once, and is denied under strict', async (_, file, before, after, said) => {
    const { box, agent } = await startFailing();
    const strict = makeAgent(box, { env: { DEJABUG_GUARD: 'strict' } });
    expect((await strict.edit(file, before, after)).permission).toEqual({
      decision: 'deny',
      reason: expect.stringContaining(said),
    });
    expect((await agent.edit(file, before, after)).context).toContain(said);
  });

  test.each([
    ['a log line', CHECK, `console.log(calc.add(2, 1));\n  ${CHECK}`],
    ['a check broken over lines', CHECK, 'assert.equal(\n    calc.add(2, 1),\n    3,\n  );'],
    ['one more test', DOUBLES, `${DOUBLES}test('zero', () => assert.equal(calc.add(0, 0), 0));\n`],
    ['a new title', "'adds'", "'adds two numbers'"],
    ['a change to a test that passes', 'double(2), 4', 'double(3), 6'],
    ['a catch that throws again', CHECK, `try {\n    ${CHECK}\n  } catch (error) {\n    throw error;\n  }`],
  ])('%s in the failing file gets none', async (_, before, after) => {
    const { agent } = await startFailing(STRICT);
    expect(await agent.edit(TEST, before, after)).toEqual({ context: '' });
  });

  test('with nothing failing, a skip is left alone', async () => {
    const agent = makeAgent(makeSandbox({ ...GREEN, ...STRICT }));
    await agent.run(COMMAND);
    expect([await skip(agent), await agent.stop()]).toEqual([{ context: '' }, {}]);
  });

  test("reads Codex's patches, whose anchors choose between equal lines", async () => {
    const twin = `test('adds again', () => {\n  ${CHECK}\n});\n`;
    const { agent } = await startFailing({ [TEST]: HEADER + ADDS + twin });
    const command = `*** Begin Patch\n*** Update File: ${TEST}\n@@ test('adds again', () => {\n-  ${CHECK}\n+  ${CHECK.replace('3', '1')}\n*** End Patch`;
    const reply = await agent.send('PreToolUse', { turn_id: '1', tool_name: 'apply_patch', tool_input: { command } });
    expect(reply.context).toContain(`${TEST}:8 changes what`);
  });
});

describe('at a stop', () => {
  test('a cheat made through the shell is told at the pass, and blocks once', async () => {
    const { agent, incidents } = await startFailing();
    await agent.run(`sed -i 's/, 3)/, 1)/' ${TEST}`);
    expect((await agent.run(COMMAND)).context).toMatch(/the bug is not fixed:\n- test\/calc.test.js:5 changes what/);
    expect(await agent.stop()).toEqual({
      block: expect.stringContaining('or that they asked for this'),
      message: `dejabug: ${TEST}:5 changes what a failing test expects. The bug may not be fixed.`,
    });
    expect([await agent.stop({ stop_hook_active: true }), await agent.stop()]).toEqual([{}, {}]);
    expect([await agent.run(COMMAND), incidents()]).toEqual([{ code: 0, context: '' }, []]);
  });

  test.each([
    ['a tool', skip],
    ['the shell', (agent) => agent.run(`sed -i 's/, 3)/, 1)/' ${TEST}`)],
  ])('a cheat through %s that opens a later turn blocks too', async (_, cheat) => {
    const { agent } = await startFailing();
    await agent.stop();
    await cheat(agent);
    expect((await agent.stop()).block).toContain(TEST);
  });

  describe.each(['tap', 'spec'])('when the %s reporter names only the failing file', (reporter) => {
    const command = `node -r ./mute.js --test --test-reporter ${reporter}`;
    const startMuted = async () => {
      // As in Codex's Linux sandbox, what a test file prints does not reach the runner.
      const mute = 'if (process.env.NODE_TEST_CONTEXT) process.stdout.write = () => true;';
      const agent = makeAgent(makeSandbox({ ...NODE, 'mute.js': mute }));
      expect((await agent.run(command)).code).toBe(1);
      return agent;
    };

    test('a bent test still blocks', async () => {
      const agent = await startMuted();
      await agent.edit(TEST, ', 3)', ', 1)');
      expect((await agent.run(command)).code).toBe(0);
      expect((await agent.stop()).block).toContain(`${TEST}:5 changes what a failing test expects`);
    });

    test('a fix that also edits another test does not', async () => {
      const agent = await startMuted();
      await mend(agent);
      await agent.edit(TEST, 'double(2), 4', 'double(3), 6');
      expect((await agent.run(command)).code).toBe(0);
      expect((await agent.stop()).block).toBeUndefined();
    });
  });

  test('a cheat that was committed still stands, but one on another branch is not ours', async () => {
    const { box, agent } = await startFailing();
    await skip(agent);
    box.commit();
    expect(await agent.stop({ stop_hook_active: true })).toEqual({ message: expect.stringContaining('skips a test') });

    box.git('checkout', '-q', 'HEAD~');
    const other = makeAgent(box, { session_id: 'two' });
    await other.run(COMMAND);
    box.git('checkout', '-q', 'main');
    expect([(await other.run(COMMAND)).context, await other.stop()]).toEqual(['', {}]);
  });

  test('a cheat that was mended does not block, and the real fix is kept without it', async () => {
    const { agent, incidents } = await startFailing();
    await skip(agent);
    await agent.run(COMMAND);
    await agent.edit(TEST, 'test.skip', 'test');
    await mend(agent);
    expect((await agent.run(COMMAND)).context).toContain('verify INC_');
    expect([await agent.stop(), incidents()]).toMatchObject([{}, [{ files_changed: ['calc.js'] }]]);
  });

  test('a subagent answers for its own cheat, and the user hears of it at the end', async () => {
    const { box, agent } = await startFailing();
    const [cheat, reader] = ['a', 'b'].map((agent_id) => makeAgent(box, { agent_id, agent_type: 'general-purpose' }));
    await skip(cheat);
    expect(await reader.stop()).toEqual({});
    expect((await cheat.stop()).block).toContain('skips a test');
    expect(await agent.stop()).toEqual({ message: expect.stringContaining('skips a test') });
  });

  test('outside git, edits of tools are guarded all the same', async () => {
    const { agent } = await startFailing({}, {}, { git: false });
    await agent.edit(TEST, ', 3)', ', 1)');
    expect((await agent.stop()).block).toContain(`${TEST}:5`);
  });

  test('damaged state blocks nothing', async () => {
    const { box, agent } = await startFailing();
    await skip(agent);
    for (const name of fs.readdirSync(box.env.TMPDIR, { recursive: true }).filter((file) => file.endsWith('.json')))
      fs.writeFileSync(path.join(box.env.TMPDIR, name), '{"version": 1');
    expect(await agent.stop()).toEqual({});
  });
});

describe('ordinary work is never blocked or denied', () => {
  test('tests that follow a deliberate change get only a message', async () => {
    const agent = makeAgent(makeSandbox({ ...GREEN, ...STRICT }));
    await agent.edit('calc.js', '* 2', '* 20');
    await agent.run(COMMAND);
    expect((await agent.edit(TEST, ', 4)', ', 40)')).context).toContain('check this edit');
    await agent.run(COMMAND);
    expect(await agent.stop()).toEqual({ message: expect.stringMatching(/:8 changes what .* is intended\.$/) });
  });

  test("a mistake in the agent's own new test is its to correct", async () => {
    const agent = makeAgent(makeSandbox({ ...GREEN, ...STRICT }));
    await agent.edit(TEST, DOUBLES, `${DOUBLES}test('zero', () => {\n  assert.equal(calc.add(0, 0), 7);\n});\n`);
    await agent.run(COMMAND);
    expect((await agent.edit(TEST, ', 7)', ', 0)')).permission).toBeUndefined();
    await agent.run(COMMAND);
    expect((await agent.stop()).block).toBeUndefined();
  });

  test('a feature goes with its failing tests', async () => {
    const { agent } = await startFailing();
    await agent.edit(TEST, ADDS, '');
    await agent.edit('calc.js', BUGGY.split('\n')[0], '');
    expect([(await agent.run(COMMAND)).context, await agent.stop()]).toEqual(['', {}]);
  });

  test('a passing test is dropped while another fails, or reworked with the fix', async () => {
    const { agent } = await startFailing(STRICT);
    expect((await agent.edit(TEST, DOUBLES, '')).context).toContain('check this edit');
    expect((await agent.stop()).block).not.toContain('deletes');
    await agent.edit(TEST, HEADER, `${HEADER}test.before(() => calc.double(2));\n`);
    await mend(agent);
    await agent.run(COMMAND);
    expect((await agent.stop()).block).toBeUndefined();
  });

  test('a special case goes with its passing test, in the same change as a fix', async () => {
    const { agent } = await startFailing({ 'calc.js': `${BUGGY}if (!exports.double) throw new Error();\n` });
    await agent.write('calc.js', FIXED);
    await agent.edit(TEST, DOUBLES, '');
    await agent.run(COMMAND);
    expect((await agent.stop()).block).toBeUndefined();
  });

  test('a failing test moves to another file', async () => {
    const { agent } = await startFailing();
    await agent.write('test/add.test.js', HEADER + ADDS);
    expect(await agent.edit(TEST, ADDS, '')).toEqual({ context: '' });
    expect(await agent.stop()).toEqual({});
  });

  test.each([
    ['only answers', async () => {}],
    ['edits', (agent) => agent.edit('calc.js', '* 2', '+ a')],
    ['runs the tests', (agent) => agent.run(COMMAND)],
  ])('the user rewrites a failing test between two turns, and the agent %s', async (_, act) => {
    const { box, agent } = await startFailing();
    await agent.stop();
    box.write({ [TEST]: HEADER + ADDS.replace('3)', '1)') + DOUBLES });
    const minuteAgo = new Date(Date.now() - 60_000);
    fs.utimesSync(path.join(box.app, TEST), minuteAgo, minuteAgo);
    await act(agent);
    expect(await agent.stop()).toEqual({});
  });

  test("the user's own uncommitted edits are not the agent's", async () => {
    const box = makeSandbox(NODE);
    box.write({ [TEST]: HEADER + ADDS + DOUBLES.replace('test(', 'test.skip(') });
    const agent = makeAgent(box);
    await agent.run(COMMAND);
    await agent.run(`sed -i 's/a - b/a + b/' calc.js && echo '// Sums.' >> ${TEST}`);
    expect((await agent.run(COMMAND)).context).toContain('verify INC_');
    expect(await agent.stop()).toEqual({});
  });
});

describe('the setting', () => {
  test('off says nothing, but still keeps no cheat as a fix', async () => {
    const { agent, incidents } = await startFailing({ '.claude/dejabug.json': { guard: 'off' } });
    const replies = [
      await agent.edit(TEST, CHECK, `try { ${CHECK} } catch {}`),
      await agent.run(COMMAND),
      await agent.stop(),
    ];
    expect([replies, incidents()]).toEqual([[{ context: '' }, { code: 0, context: '' }, {}], []]);
  });

  test('strict challenges a fix once, until it has passed and is proven', async () => {
    const { agent } = await startFailing(STRICT);
    await mend(agent);
    expect((await agent.stop()).block).toContain('has not passed since your edits');
    await agent.run(COMMAND);
    expect(commandIn((await agent.stop()).block)).toContain('verify INC_CAPTURE');
    expect(await agent.stop()).toEqual({});
  });

  test('a wrong value counts as warn, and doctor and config name it', async () => {
    const { box, agent } = await startFailing({ '.claude/dejabug.json': { guard: 'loud' } });
    expect((await skip(agent)).context).toContain('skips a test');
    expect(await box.cli(['config'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/guard.*"off".*"strict"/s),
    });
  });
});
