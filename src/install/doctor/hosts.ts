import path from 'node:path';
import { HOST_FACTS, HOST_NAMES, type HostName } from '../../agents/host.js';
import type { Memory } from '../../memory/location.js';
import type { Context } from '../../system/context.js';
import { readText } from '../../system/files.js';
import { runProcess } from '../../system/process.js';
import { codexHome } from '../../system/project.js';
import { oneLine } from '../../system/text.js';
import type { CheckResult } from './types.js';

/** One working host is enough, so the other's trouble is only a warning. */
export async function checkHosts({ context }: Memory): Promise<CheckResult[]> {
  const hosts = await Promise.all(HOST_NAMES.map((host) => checkHost(context, host)));
  const isAnyReady = hosts.some(({ status }) => status === 'ok');
  return hosts.flatMap((host): CheckResult[] =>
    host.status === 'ok'
      ? [host, ...keyWarnings(context, host.name)]
      : [{ ...host, status: isAnyReady ? 'warning' : 'failed' }],
  );
}

const LOGIN_STATUS = { claude: ['auth', 'status'], codex: ['login', 'status'] };

async function checkHost(context: Context, name: HostName): Promise<CheckResult & { name: HostName }> {
  const { title, install, login } = HOST_FACTS[name];
  const ask = (args: string[]) => runProcess(context, [name, ...args], { timeoutMs: 30_000, isBrief: true });
  const { ending, exitCode, output } = await ask(['--version']);
  if (exitCode !== 0) {
    const problem = ending === 'not_started' ? 'is not on PATH' : `does not start: ${oneLine(output, 200) || ending}`;
    return { name, status: 'failed', detail: `${title} ${problem}.`, remedy: `Run: ${install}` };
  }
  const found = `${title} ${/\d+\.\d+\.\d+/.exec(output)?.[0] ?? ''}`.trim();
  if (name === 'codex' && needsNoLogin(context))
    return { name, status: 'ok', detail: `${found}, with a key or provider of its own` };
  if ((await ask(LOGIN_STATUS[name])).exitCode === 0) return { name, status: 'ok', detail: `${found}, logged in` };
  return { name, status: 'failed', detail: `${found} is not logged in.`, remedy: `Run: ${login}` };
}

/** Whether Codex has an API key or a custom provider. `codex login status` reports neither. */
function needsNoLogin(context: Context): boolean {
  const [topLevel = ''] = (readText(path.join(codexHome(context), 'config.toml')) ?? '').split(/^\[/m);
  return Boolean(context.env.CODEX_API_KEY) || /^model_provider *= *["'](?!openai["'])/m.test(topLevel);
}

function keyWarnings({ env }: Context, name: HostName): CheckResult[] {
  return HOST_FACTS[name].keyVariables
    .filter((variable) => env[variable])
    .map((variable) => ({
      name,
      status: 'warning',
      detail: `${variable} is set, so a run may be billed to that key instead of a subscription.`,
      remedy: `Unset ${variable} unless you mean that.`,
    }));
}
