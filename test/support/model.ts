import http from 'node:http';
import zlib from 'node:zlib';
import { onTestFinished } from 'vitest';
import { strictSchemaProblem, WIRES } from './model-wire.js';

/**
 * A scripted model on loopback that both hosts can talk to. It stops when the test ends.
 *
 * `on(match, ...turns)` answers matching requests with these turns, one each; `always(match, turn)` never runs out.
 * The earliest rule that matches and has a turn left answers, and without one the model says "done".
 * A match is a string or RegExp looked for in `request.brief`, a function of the request, or a list that must all hold.
 * A turn is text, one of the helpers below, a list of those sent together, or a function of the request that gives one.
 *
 * A request has `host`, `model`, `body`, `tools` (names), `schema` (of the reply asked for), `results` (of tool calls),
 * `brief` (system and user text, without tool calls or results) and `text` (every string in it).
 */
export async function startModel() {
  const rules = [];
  const requests = [];
  const server = http.createServer(async (incoming, response) => {
    const route = incoming.url.split('?')[0];
    const wire = WIRES.find(({ path }) => route.endsWith(path));
    const bytes = Buffer.concat(await incoming.toArray().catch(() => []));
    if (route.endsWith('/count_tokens')) return sendJson(response, 200, { input_tokens: 100 });
    if (!wire || bytes.length === 0) return sendJson(response, 404, { error: { message: 'not scripted' } });

    const body = JSON.parse(incoming.headers['content-encoding'] === 'gzip' ? zlib.gunzipSync(bytes) : bytes);
    const request = { body, model: body.model, text: allStrings(body).join('\n'), ...wire.read(body) };
    requests.push(request);
    const problem = request.host === 'codex' && request.schema && strictSchemaProblem(request.schema);
    const turn = problem ? httpError(400, `invalid_json_schema: ${problem}`) : takeTurn(rules, request);
    // A script that throws fails its test. The refusal keeps the host from waiting until that times out.
    const parts = await resolveTurn(turn, request).catch((error) => {
      sendJson(response, 400, { error: { message: 'the script failed' } });
      throw error;
    });
    const [first] = parts;
    if (first.hang) return;
    if (first.status) return sendJson(response, first.status, first.body, first.headers);
    if (!body.stream) return sendJson(response, 200, wire.whole(parts, request, requests.length));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of wire.events(parts, request, requests.length))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close,
    on: (match, ...turns) => void rules.push({ match, turns }),
    always: (match, turn) => void rules.push({ match, turns: [turn], isEndless: true }),
    /** Forgets every rule. */
    reset: () => void rules.splice(0),
    /** The requests so far that match. */
    seen: (match) => requests.filter((request) => matches(match, request)),
  };
}

/** A call of one of the host's own tools, such as `tool('Agent', {...})`. */
export const tool = (name, input) => ({ tool: name, input });

/** The final reply in the form that was asked for: Claude's StructuredOutput call, or JSON text. */
export const answer = (value) => (request) =>
  request.tools.includes('StructuredOutput') ? tool('StructuredOutput', value) : JSON.stringify(value);

/** Claude's shell tool: PowerShell where a test has switched that on. */
export const shellToolOf = ({ tools }) => (tools.includes('PowerShell') ? 'PowerShell' : 'Bash');

export const shell = (command) => (request) =>
  request.host === 'claude'
    ? tool(shellToolOf(request), { command })
    : codexCall(request, 'exec_command', { cmd: command });

/** Replaces whole lines of a file, named relative to the agent's folder. */
export const editFile = (file, before, after) => (request) =>
  request.host === 'claude'
    ? [tool('Read', { file_path: file }), tool('Edit', { file_path: file, old_string: before, new_string: after })]
    : codexPatch(request, `*** Update File: ${file}\n@@\n${prefixLines('-', before)}\n${prefixLines('+', after)}`);

export const addFile = (file, content) => (request) =>
  request.host === 'claude'
    ? tool('Write', { file_path: file, content })
    : codexPatch(request, `*** Add File: ${file}\n${prefixLines('+', content)}`);

export const httpError = (status, message = http.STATUS_CODES[status], headers = {}) => ({
  status,
  headers,
  body: { type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } },
});

/** Accepts the request and never replies. */
export const hang = { hang: true };

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
};

function takeTurn(rules, request) {
  // Claude Code's terminal interface makes side requests, such as for a title. They have no tools.
  if (request.host === 'claude' && request.tools.length === 0) return 'done';
  const rule = rules.find(({ match, turns }) => turns.length > 0 && matches(match, request));
  if (!rule) return 'done';
  return rule.isEndless ? rule.turns[0] : rule.turns.shift();
}

function matches(match, request) {
  if (Array.isArray(match)) return match.every((part) => matches(part, request));
  if (typeof match === 'function') return match(request);
  return typeof match === 'string' ? request.brief.includes(match) : match.test(request.brief);
}

async function resolveTurn(turn, request) {
  if (typeof turn === 'function') return resolveTurn(await turn(request), request);
  if (!Array.isArray(turn)) return [turn];
  return (await Promise.all(turn.map((part) => resolveTurn(part, request)))).flat();
}

/** Most Codex models call their tools from JavaScript. */
function codexCall(request, name, input) {
  if (request.tools.includes(name)) return tool(name, input);
  return tool('exec', `text(await tools.${name}(${JSON.stringify(input)}))`);
}

const codexPatch = (request, body) => codexCall(request, 'apply_patch', `*** Begin Patch\n${body}\n*** End Patch`);
const prefixLines = (prefix, text) => text.replace(/\n$/, '').replace(/^/gm, prefix);
const allStrings = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(allStrings));

function sendJson(response, status, body, headers) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
