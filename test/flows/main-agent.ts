import { shellToolOf, tool } from '../support/model.js';
import { CLI } from '../support/sandbox.js';

export const CLI_COMMAND = `node "${CLI}"`;
/** Flags for `claude -p` that stand for the user's yes to these commands of dejabug. */
export const agreeTo = (...commands) => [
  '--allowedTools',
  commands.flatMap((name) => [`Bash(node * ${name} *)`, `PowerShell(node * ${name} *)`]).join(','),
];

/**
 * A main agent that runs the first command of a slash command's text, as `fill` changes it, and then goes only by
 * dejabug's output.
 */
export function followCli(fill) {
  const run = (command) => (request) => tool(shellToolOf(request), { command, timeout: 600_000 });
  let afterwards = '';
  let hasStarted = false;
  return ({ results, brief }) => {
    if (!hasStarted) {
      hasStarted = true;
      return run(fill(/^```\n(node .+)/m.exec(brief)[1], results));
    }
    const [output, pending] = [results.at(-1), afterwards];
    afterwards = pending ? '' : /^When the subagents have ended, call: (.+)/m.exec(output)?.[1];
    if (afterwards)
      return [...output.matchAll(/subagent_type: (.+)\n\s*prompt: (.+)/g)].map(([, subagent_type, prompt]) =>
        tool('Agent', { description: 'A step', subagent_type, prompt, run_in_background: false }),
      );
    const command = pending || /^(?:Call|Apply it): (.+)/m.exec(output)?.[1];
    return command ? run(command.trim()) : output;
  };
}

/** A subagent that reads its brief, and then replies. */
export const subagent = (reply) => (request) =>
  request.results.length === 0
    ? tool('Read', { file_path: /Read (.+\.md) and do/.exec(request.brief)[1] })
    : JSON.stringify(reply(request.results[0], request));
