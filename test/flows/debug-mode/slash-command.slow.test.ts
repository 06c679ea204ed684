import { expect, test } from 'vitest';
import { editFile, shell, tool } from '../../support/model.js';
import { ROOT } from '../../support/sandbox.js';
import { agreeTo, CLI_COMMAND, followCli, subagent } from '../main-agent.js';
import { BUGGY, COMMAND, MENDED, SOURCE } from '../support.js';
import { ASSESSOR, assessment, iteration, JUDGE, MEND, makeRace, report, verdict } from './support.js';

const ORCHESTRATOR = 'You see one track';

function orchestrate({ brief, results }) {
  if (results.length > 0 && !/^track-.: running/.test(results.at(-1))) return results.at(-1);
  return tool('Bash', { command: /Your command: (.+)/.exec(brief)[1], timeout: 600_000 });
}

function coordinate(symptom) {
  const follow = followCli((line) => line.replace('SYMPTOM', symptom));
  return (request) => {
    const run = /^Apply it: .* (\S+)$/m.exec(request.results.at(-1) ?? '')?.[1];
    return run
      ? shell(`${CLI_COMMAND} apply ${run} && ${CLI_COMMAND} debug-mode cleanup --run ${run}`)
      : follow(request);
  };
}

test('/debug-mode says its limits, and leaves each track to an orchestrator, asking only to start and to apply', async () => {
  const box = await makeRace();
  const { model } = box;
  model.always(
    ASSESSOR,
    subagent(() => assessment({ mode: 'AUTO', command: COMMAND, failure_sign: 'a full page' })),
  );
  model.always(
    JUDGE,
    subagent(() => verdict('track-b')),
  );
  model.always(ORCHESTRATOR, orchestrate);
  model.on(iteration('a', 1), editFile(SOURCE, BUGGY, '  const end = page * pageSize;'), report('READY_FOR_FIX'));
  model.on(iteration('b', 1), MEND, report('READY_FOR_FIX'));
  model.always('dejabug runs the two tracks', coordinate('Pages are short'));

  const args = ['-p', ...agreeTo('debug-mode run', 'apply'), '--output-format', 'json', '--plugin-dir', ROOT];
  const result = JSON.parse((await box.claude(args, { input: '/debug-mode Pages are short' })).stdout);
  expect(result).toMatchObject({
    result: expect.stringContaining('Archived: archive/debug-track-b'),
    permission_denials: [],
  });
  expect(model.requests[0].brief).toContain('Limits: at most 20 agent calls');
  expect(model.seen(ORCHESTRATOR).flatMap(({ results }) => results)).toContainEqual(
    expect.stringContaining('track-a: finished (proven)'),
  );
  expect([ASSESSOR, JUDGE].map((role) => model.seen(role)[0].model)).toEqual(
    Array(2).fill(expect.stringContaining('opus')),
  );
  expect(box.read(SOURCE)).toContain(MENDED);
  await box.expectNothingLeft();
});
