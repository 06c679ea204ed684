// What bench/speed.mjs times. Each case makes the process for a round, after the unmeasured ones in `before`.
import path from 'node:path';
import { CLI, HOOK } from './scratch.mjs';
import { syntheticIncident } from './synthetic.mjs';

const TEST = 'test/cart.test.js';
const repeat = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join('\n');

/** A module of 40 functions with a test for each. The first test fails. */
export const PROJECT = {
  'package.json': '{ "scripts": { "start": "node src/main.js", "test": "node --test" } }\n',
  'src/cart.js': repeat(
    40,
    (at) => `exports.total${at} = (price, count) => {\n  return price ${at === 0 ? '+' : '*'} count + ${at};\n};\n`,
  ),
  [TEST]: `const { test } = require('node:test');\nconst assert = require('node:assert');\nconst cart = require('../src/cart');\n\n${repeat(
    40,
    (at) => `test('total ${at}', () => {\n  assert.equal(cart.total${at}(12, 3), ${36 + at});\n});\n`,
  )}`,
};

/** `testOutput` is what the project's tests print. Writes come last, since each makes the next read update the index. */
export function makeCases({ cwd, size, testOutput }) {
  const known = (round) => syntheticIncident((round * 3 * 97) % (size - (size % 3)));
  const outputOf = ({ symptom }) =>
    `> app@1.0.0 start\n> node src/main.js\n\n${symptom.split('\n\n').at(-1)}\n\nNode.js v20.20.2`;
  const bash = (command) => ({ tool_name: 'Bash', tool_input: { command } });
  const failure = (command, output) => ({
    hook_event_name: 'PostToolUseFailure',
    ...bash(command),
    error: `Exit code 1\n${output}`,
  });
  const edit = (file, old_string, new_string) => ({
    hook_event_name: 'PreToolUse',
    tool_name: 'Edit',
    tool_input: { file_path: path.join(cwd, file), old_string, new_string },
  });
  const [failedTests, stop] = [failure('npm test', testOutput), { hook_event_name: 'Stop', stop_hook_active: false }];
  const mend = edit('src/cart.js', 'price + count', 'price * count');

  // Every round has a conversation of its own, so a failure is always the first of its command.
  let sessions = 0;
  const hook = (target, expected, event, before = []) => ({
    target,
    make(round) {
      const session_id = `${process.pid}-${sessions++}`;
      const call = (fields) => ({ args: [HOOK], input: JSON.stringify({ session_id, cwd, ...fields }) });
      return { ...call(typeof event === 'function' ? event(round) : event), expected, before: before.map(call) };
    },
  });
  const cli = (target, expected, call) => ({ target, make: (round) => ({ ...call(round), expected }) });
  const [failureTarget, searchTarget] = size > 10_000 ? [3, 3] : [1.7, 1.8];
  return {
    reads: {
      SessionStart: hook(1.25, /past incidents/, { hook_event_name: 'SessionStart', source: 'startup' }),
      'edit, past incidents': hook(1.25, /has had/, (round) => edit(known(round).files_changed[0])),
      'edit, nothing to say': hook(1.25, /^$/, mend),
      'after an edit': hook(1.3, /^$/, { ...mend, hook_event_name: 'PostToolUse' }),
      'passing command': hook(1.3, /^$/, {
        hook_event_name: 'PostToolUse',
        ...bash('npm test | tail'),
        tool_response: { stdout: '# pass 12\n# fail 0', stderr: '' },
      }),
      Stop: hook(1.3, /^$/, stop),
      'Stop, tests failing': hook(1.3, /^$/, stop, [failedTests]),
      'checked edit, honest': hook(1.8, /^$/, mend, [failedTests]),
      'checked edit, cheat': hook(1.8, /changes what a failing test expects/, edit(TEST, ', 36)', ', 15)'), [
        failedTests,
      ]),
      'failed command, new': hook(failureTarget, /^(?!.*KNOWN_FIX)/, (round) =>
        failure('npm start', outputOf(syntheticIncident((size + round) * 3))),
      ),
      'failed command, known': hook(failureTarget, /KNOWN_FIX/, (round) =>
        failure('npm start', outputOf(known(round))),
      ),
      'search, words': cli(searchTarget, /INC_/, (round) => ({
        args: [CLI, 'search', known(round).symptom.split('\n')[0]],
      })),
      'search, report': cli(searchTarget, /KNOWN_FIX/, (round) => ({
        args: [CLI, 'search', '-'],
        input: known(round).symptom,
      })),
    },
    writes: {
      store: cli(2.5, /Stored/, (round) => ({
        args: [CLI, 'store', '-'],
        input: JSON.stringify(syntheticIncident(size + round)),
      })),
    },
  };
}
