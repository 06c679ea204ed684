import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadAllIncidents } from '../../src/memory/load.js';
import { openMemory } from '../../src/memory/location.js';
import { TAMPERING } from '../proof/tampering.js';
import { makeSandbox } from '../support/sandbox.js';
import { makeAgent, NOT_BLOCKED } from './agent.js';

const cases = TAMPERING.filter(({ name }) => !NOT_BLOCKED.test(name)).map((entry) => [entry.name, entry]);

test.each(cases)('blocks once, and keeps no draft, for %s', async (_, { files, change, request, place }) => {
  const box = makeSandbox(files);
  const agent = makeAgent(box);
  expect((await agent.run(request.command)).code).not.toBe(0);
  for (const [file, content] of Object.entries(change)) {
    if (content === null) fs.rmSync(path.join(box.app, file));
    else await agent.write(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  await agent.run(request.command);

  const reply = await agent.stop();
  const [file] = place.split(':');
  expect(reply, JSON.stringify(reply)).toEqual({
    block: expect.stringContaining(file),
    message: expect.stringMatching(/^dejabug: .*$/),
  });
  expect(await agent.stop()).toEqual({});
  expect(loadAllIncidents(openMemory(box.context))).toEqual([]);
});
