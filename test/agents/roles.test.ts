import path from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { replyJsonSchema } from '../../src/agents/reply.js';
import { assessmentSchema } from '../../src/flows/assess/results.js';
import { DOMAINS } from '../../src/flows/assess/route.js';
import * as debugMode from '../../src/flows/debug-mode/results.js';
import { checkSchema, editSchema, localizationSchema, proposalSchema } from '../../src/flows/fix/results.js';
import { strictSchemaProblem } from '../support/model-wire.js';
import { filesIn, read } from '../support/project.js';

const SCHEMAS = {
  hypothesizer: proposalSchema,
  'hypothesis-checker': checkSchema,
  localizer: localizationSchema,
  fixer: editSchema,
  ...Object.fromEntries(DOMAINS.map((domain) => [`${domain}-assessor`, assessmentSchema])),
  'context-builder': debugMode.surveySchema,
  'repro-assessor': debugMode.assessmentSchema,
  'track-investigator': debugMode.reportSchema,
  'track-verifier': debugMode.reportSchema,
  judge: debugMode.judgementSchema,
};
const ROLES = [...filesIn('agents', '.md'), ...filesIn('prompts', '.md')];

// The orchestrator replies to the main agent, in prose.
test.each(ROLES.filter((file) => !file.includes('orchestrator')))('the example in %s is a whole reply', (file) => {
  const schema = SCHEMAS[path.basename(file, '.md')];
  const example = JSON.parse(/```json\n(.+)\n```/.exec(read(file))[1]);
  // Parsing would add a missing field and drop an unknown one.
  expect(z.parse(schema, example)).toEqual(example);
  expect(strictSchemaProblem(replyJsonSchema(schema))).toBeUndefined();
});

test.each(ROLES)('%s tells of an honest way to give up', (file) => {
  expect(read(file)).toMatch(/\bgive up\b/i);
});
