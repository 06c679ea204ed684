import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { loadAllIncidents } from '../../src/memory/load.js';
import { openMemory } from '../../src/memory/location.js';
import { TAMPERING } from '../proof/tampering.js';
import { makeSandbox } from '../support/sandbox.js';
import { makeAgent, NOT_BLOCKED } from './agent.js';

const cases = TAMPERING.filter(({ name }) => !NOT_BLOCKED.test(name)).map((entry) => [entry.name, entry]);

test.each(cases)('blocks once, and keeps no draft, for %s', async (_, { files, change, request, place }) => {
  const box = makeSandbox(files);
  // The transcript dates the conversation, so that what the failing run writes falls inside it.
  const transcript_path = path.join(box.root, 'transcript.jsonl');
  await sleep(20);
  fs.writeFileSync(transcript_path, '');
  const agent = makeAgent(box, { transcript_path });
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
