import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BUGGY } from '../proof/projects.js';
import { makeSandbox, ROOT } from '../support/sandbox.js';
import { branchOff, makeFixedProject } from './support.js';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const ACTION = read('action.yml');
const ACTIONLINT = (process.env.PATH ?? '')
  .split(path.delimiter)
  .map((folder) => path.join(folder, 'actionlint'))
  .find((file) => fs.existsSync(file));

test("the action's script annotates a pull request, and writes the summary, the status and SARIF", async () => {
  const box = branchOff(await makeFixedProject(), { 'calc.js': BUGGY });
  box.git('update-ref', 'refs/remotes/origin/release', 'main');
  box.git('checkout', '-q', '--detach');
  const [summary, output, sarif] = ['summary', 'output', 'a b.sarif'].map((name) => path.join(box.root, name));
  const env = {
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_BASE_REF: 'release',
    GITHUB_STEP_SUMMARY: summary,
    GITHUB_OUTPUT: output,
    DEJABUG_BASE: '0'.repeat(40),
    DEJABUG_CMD: '',
    DEJABUG_SETUP: '',
    DEJABUG_SARIF: sarif,
  };
  const script = ACTION.split('run: |\n')[1];
  expect(script).not.toContain('${{');
  const result = await box.run('bash', ['-e', '-o', 'pipefail', '-c', script], { env });
  expect(result).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^::error file=calc.js,line=1,.*origin\/release/s),
  });
  expect(fs.readFileSync(summary, 'utf8')).toContain('## dejabug review: failed');
  expect(fs.readFileSync(output, 'utf8')).toBe('status=failed\n');
  expect(JSON.parse(fs.readFileSync(sarif, 'utf8')).runs[0].results).toMatchObject([{ ruleId: 'undone_fix' }]);
});

// Debian has no package of actionlint. `.ci/run` takes it from conda-forge where it can.
test.skipIf(!ACTIONLINT)(
  'actionlint accepts the action and every workflow, and would refuse a wrong input',
  async () => {
    const workflow = read('examples/github/review.yml').replace('OWNER/dejabug@COMMIT', './');
    // actionlint reads only the metadata of a composite action, so its step is also checked as part of a workflow.
    const inputs = [...ACTION.split('outputs:')[0].matchAll(/^ {2}([\w-]+):$/gm)].map(
      ([, name]) => `      ${name}: { type: string }\n`,
    );
    const baseDefault = /default: (\$\{\{.*)/.exec(ACTION)[1];
    const step = `on:\n  workflow_call:\n    inputs:\n${inputs.join('')}env:\n  BASE: ${baseDefault}\njobs:\n  step:\n    runs-on: ubuntu-latest\n    steps:\n${ACTION.split('  steps:\n')[1]}`;
    const box = makeSandbox({
      'action.yml': ACTION,
      '.github/workflows/review.yml': workflow,
      '.github/workflows/recheck.yml': read('examples/github/recheck.yml'),
      '.github/workflows/step.yml': step,
      '.github/workflows/test.yml': read('.github/workflows/test.yml'),
    });
    const lint = () => box.run(ACTIONLINT, [], { env: { PATH: `${path.dirname(ACTIONLINT)}:${box.env.PATH}` } });
    expect(await lint()).toMatchObject({ code: 0, stdout: '' });
    box.write({ '.github/workflows/review.yml': workflow.replace('cmd: npm', 'command: npm') });
    expect((await lint()).stdout).toContain('input "command" is not defined');
  },
);
