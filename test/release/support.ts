import fs from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { makeHostSandbox } from '../support/hosts.js';
import { FIXTURES, put, ROOT } from '../support/sandbox.js';

export const RELEASE = path.join(FIXTURES, 'release-0.9.0');

export const released = (name) => JSON.parse(fs.readFileSync(path.join(RELEASE, `${name}.json`), 'utf8'));

/** A sandbox that holds the files which the release left behind in the state `name`. */
export async function restore(name) {
  const box = await makeHostSandbox({}, { git: false });
  const fill = (text) => placeholders(box, ROOT).reduce((result, [key, value]) => result.replaceAll(key, value), text);
  const { folders, files, printed } = JSON.parse(fill(JSON.stringify(released(`states/${name}`))));
  fs.mkdirSync(path.join(box.env.TMPDIR, stateFolder()), { mode: 0o700 });
  for (const folder of folders) fs.mkdirSync(path.join(box.root, folder), { recursive: true });
  for (const [file, content] of Object.entries(files))
    put(box.root, { [file]: content.base64 === undefined ? content : Buffer.from(content.base64, 'base64') });
  return { ...box, files, printed };
}

/** What differs from one machine to the next, and what stands for it in a fixture. */
export const placeholders = (box, packageRoot) => [
  ['{{SANDBOX}}', box.root],
  ['{{PACKAGE}}', packageRoot],
  ['{{NODE}}', process.execPath],
  ['{{STATE}}', stateFolder()],
];

export const stateFolder = () => `dejabug-state-${process.getuid()}`;

/** Every field of a JSON value, as `path: type`. A null field gives only its path, since its type is unknown. */
export function fieldsOf(value, at = '$') {
  if (value === null) return [at];
  if (Array.isArray(value))
    return [...new Set([at, `${at}: array`, ...value.flatMap((item) => fieldsOf(item, `${at}[]`))])];
  const inner = typeof value === 'object' ? Object.entries(value) : [];
  return [at, `${at}: ${typeof value}`, ...inner.flatMap(([key, item]) => fieldsOf(item, `${at}.${key}`))];
}

export const missingFrom = (actual, expected) => expected.filter((item) => !actual.includes(item));

export async function listTools(box, packageRoot) {
  const client = new Client({ name: 'test', version: '1' });
  const args = [path.join(packageRoot, 'dist/mcp.js')];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: box.app, env: box.env }));
  onTestFinished(() => client.close());
  return (await client.listTools()).tools;
}
