import { expect, test } from 'vitest';
import { CART, crash, makeMemory } from '../support/incidents.js';

test('an incident goes round store, search, detail, list, check-file and forget', async () => {
  const box = await makeMemory();
  const flags = ['--cause', CART.root_cause, '--fix', CART.fix, '--files', 'src/cart.js', '--verified'];
  const {
    ids: [id],
  } = await box.json(['store', '--symptom', '-', ...flags], { input: CART.symptom });
  const [found, detail, list, file] = await Promise.all([
    box.json(['search', '-'], { input: crash() }),
    box.json(['detail', id]),
    box.json(['list']),
    box.json(['check-file', './src/cart.js']),
  ]);
  expect(found).toMatchObject({ verdict: 'KNOWN_FIX', matches: [{ id, type: 'incident' }] });
  expect(detail.fix.approach).toBe(CART.fix);
  expect(list.incidents).toMatchObject([{ id, standing: 'verified' }]);
  expect(file).toMatchObject({ has_incidents: true, incident_ids: [id] });
  expect((await box.run('bash', ['-c', found.matches[0].detail_command])).stdout).toContain(`| ${CART.root_cause}`);
  await box.cli(['forget', id]);
  expect(await box.json(['status'])).toMatchObject({ total_incidents: 0, total_patterns: 0 });
});

test('wrong usage exits 2 and a failure exits 1, each with a remedy', async () => {
  const box = await makeMemory();
  const cases = [
    [['search', ' '], 2, 'Give a symptom'],
    [['run', 'npm', 'test', '--silent'], 2, 'put -- before the command'],
    [['search', 'x', '--threshold', '7'], 2, 'from 0 to 1'],
    [['store', '--fix', 'x'], 2, 'Give --symptom'],
    [['store', 'missing.json'], 1, 'Check the path'],
    [['outcome', 'INC_1', 'worked'], 1, 'Find the id with'],
  ];
  for (const [args, code, remedy] of cases)
    expect(await box.cli(args)).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(remedy) });
});

test('run passes input, both outputs and the exit code through, and adds what memory knows', async () => {
  const box = await makeMemory([CART]);
  const script = 'process.stdin.pipe(process.stdout); console.error(process.argv[1]); process.exitCode = 3';
  const result = await box.cli(['run', '--', 'node', '-e', script, crash()], { input: 'typed' });
  expect(result).toMatchObject({ code: 3, stdout: 'typed' });
  expect(result.stderr.startsWith(`${crash()}\n\ndejabug: KNOWN_FIX`)).toBe(true);
  expect(await box.cli(['run', '--', 'echo a && echo b'])).toMatchObject({ code: 0, stdout: 'a\nb\n', stderr: '' });
  expect((await box.cli(['run', '--', 'no-such-program'])).code).toBe(127);
});

test('free text on stdin may spell the characters that a host would ask about', async () => {
  const box = await makeMemory();
  const input = String.raw`got \u007b"dir": "C:\u005c "} for \u0041 and \u005cu007b`;
  const { ids } = await box.json(['store', '--symptom', '-', '--cause', 'c', '--fix', 'f'], { input });
  expect((await box.json(['detail', ids[0]])).symptom).toBe(String.raw`got {"dir": "C:\ "} for \u0041 and \u007b`);
});

test('a list does not repeat a title as its fix', async () => {
  const box = await makeMemory();
  const symptom = 'totals ignore the discount';
  await box.json([
    'store',
    '--symptom',
    `cart: ${symptom}`,
    '--fix',
    `fix(cart): ${symptom}`,
    '--cause',
    'The rate was read as text',
  ]);
  expect((await box.cli(['list'])).stdout).toContain(`${symptom} → The rate was read as text`);
});

test('a JSON test report that is cut off is read as text, with a warning', async () => {
  const failed = { title: 'adds', status: 'failed', failureMessages: ['TypeError: total is not a function'] };
  const report = JSON.stringify({ numTotalTests: 1, testResults: [{ name: 'a.test.js', assertionResults: [failed] }] });
  const box = await makeMemory([CART]);
  const warned = expect.stringContaining('looks like a JSON test report but is not valid JSON');
  expect(await box.cli(['parse', '-'], { input: report })).toMatchObject({
    stdout: expect.stringContaining('Failing tests:\n  adds'),
    stderr: '',
  });
  for (const command of ['parse', 'search'])
    expect(await box.cli([command, '-'], { input: report.slice(0, -9) })).toMatchObject({ code: 0, stderr: warned });
  const log = '{"level":50,"msg":"boom"}\n{"level":30,"tests":3}\n';
  expect((await box.cli(['parse', '-'], { input: log })).stderr).toBe('');
});
