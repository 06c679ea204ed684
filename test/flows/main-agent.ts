import { shell, tool } from '../support/model.js';
import { CLI } from '../support/sandbox.js';

export const CLI_COMMAND = `node "${CLI}"`;
/** Flags for `claude -p` that stand for the user's yes to these commands of dejabug. */
export const agreeTo = (...commands) => ['--allowedTools', commands.map((name) => `Bash(node * ${name} *)`).join(',')];
const spell = (text, awkward) => text.replace(awkward, ([character]) => `\\u00${character.charCodeAt(0).toString(16)}`);
const withStdin = (command, text) => shell(`${command} <<'DEJABUG_END'\n${spell(text, /[{\\]/g)}\nDEJABUG_END`);
const submit = (command, reply) => shell(`${command} '${spell(reply, /['$]|\\\\/g)}'`);

/** A main agent that does what the command's text says, going only by dejabug's output. */
export function followCli(start, symptom) {
  let asked = [];
  let replies = [];
  return ({ results, brief }) => {
    if (results.length === 0) return withStdin(`${/^node ".+?cli\.js"/m.exec(brief)[0]} ${start}`, symptom);
    if (asked.length > 0) {
      replies = results.slice(-asked.length).map((text) => {
        const [reply, step] = /\{"step":"(.+?)".*\}/.exec(text);
        return [asked.find((command) => command.includes(` ${step} `)), reply];
      });
    }
    asked = [];
    if (replies.length > 0) return submit(...replies.shift());
    const output = results.at(-1);
    const tasks = [...output.matchAll(/subagent_type: (.+)\n\s*prompt: (.+)\n.*its reply: (.+) 'JSON'/g)];
    asked = tasks.map((task) => task[3]);
    if (tasks.length > 0)
      return tasks.map(([, subagent_type, prompt]) =>
        tool('Agent', { description: 'A step', subagent_type, prompt, run_in_background: false }),
      );
    const command = /^(?:Call|Apply it): (.+)/m.exec(output)?.[1];
    return command ? shell(command) : output;
  };
}

/** A subagent that reads its brief, and then replies. */
export const subagent = (reply) => (request) =>
  request.results.length === 0
    ? tool('Read', { file_path: /Read (.+\.md) and do/.exec(request.brief)[1] })
    : JSON.stringify({ step: /"step": "(.+?)"/.exec(request.results[0])[1], ...reply(request.results[0]) });
