import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openMemory } from '../../src/memory/location.js';
import { storeIncidents } from '../../src/memory/store.js';
import { mine } from '../../src/mining/mine.js';
import { forgetRecords } from '../../src/recall/forget.js';
import { makeSandbox } from '../support/sandbox.js';

const SYMPTOM = 'Exports lose their last row.';
const CAUSE = 'The stream is closed before it has drained.';
const FIX = 'Wait for the finish event.';
const ANALYSIS = `# Short exports\n\n## Symptom\n\n${SYMPTOM}\n\n## Root Cause\n\n${CAUSE}\n\nConfidence: 85%\n\n## Recommended Fix\n\n${FIX}\n`;

async function mineFiles(files, options = {}) {
  const named = Object.entries(files).map(([name, text]) => [`.claude/audit/${name}`, text]);
  const box = makeSandbox(Object.fromEntries(named), { git: false });
  const memory = openMemory(box.context);
  const again = (more = {}) => mine(memory, { sources: ['audit'], ...options, ...more });
  const { incidents } = await again();
  const told = incidents.map(({ symptom, root_cause, fix }) => [symptom, root_cause.description, fix.approach]);
  return { box, memory, again, incidents, told };
}

test.each([
  ['headings', ANALYSIS],
  ['CRLF and a byte order mark', `\uFEFF${ANALYSIS.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${ANALYSIS}`, 'utf16le')],
  [
    'numbered, decorated headings',
    `##1. 🐞 SYMPTOMS:\n${SYMPTOM}\n## 2. **Root cause** ##\n${CAUSE}\n### Fix (applied)\n${FIX}`,
  ],
  [
    'underlined headings',
    `Problem\n-------\n${SYMPTOM}\n\nRoot Cause\n----------\n${CAUSE}\n\nSolution\n--------\n${FIX}`,
  ],
  ['text in the headings', `# Root Cause Analysis\n## Problem: ${SYMPTOM}\n## Cause - ${CAUSE}\n## Fix: ${FIX}`],
  ['the symptom as the title', `# Root Cause Analysis: ${SYMPTOM}\n\n## Root Cause\n${CAUSE}\n## Fix\n${FIX}`],
  [
    'bold labels',
    `# FIX REPORT\n**Problem**: ${SYMPTOM}\n**Root cause:**\n\n${CAUSE}\n\n__Fix:__ ${FIX}\n**Seen by:** QA`,
  ],
  ['plain labels in a list', `- issue: ${SYMPTOM}\n- cause: ${CAUSE}\n- resolution: ${FIX}\n- status: fixed`],
  ['a table of fields', `| Problem | ${SYMPTOM} |\n|---|---|\n| **Root cause** | ${CAUSE} |\n| Fix | ${FIX} |`],
  ['a summary before the symptom', `## Executive Summary\nIt is mended now.\n${ANALYSIS}`],
])('reads one bug written with %s', async (_name, text) => {
  expect((await mineFiles({ 'RUN_1/report.md': text })).told).toEqual([[SYMPTOM, CAUSE, FIX]]);
});

test.each([
  [
    'numbered headings',
    `# Error Tracking\n### E001: ${SYMPTOM}\nStatus: ✅ FIXED\n#### Root Cause\n${CAUSE}\n#### Resolution\n${FIX}\n### E002 - Login loops for ever\n#### Root Cause\nThe cookie is lost.\n#### Resolution\nTBD`,
  ],
  [
    'ids as labels',
    `**Error ID:** 1\n**Problem:** ${SYMPTOM}\n**Status:** resolved\n**Cause:** ${CAUSE}\n**Fix:** ${FIX}\n\n**Error ID:** 2\n**Problem:** Login loops for ever\n**Cause:** The cookie is lost.`,
  ],
  [
    'rows',
    `| ID | Problem | Root cause | Fix | Status |\n|-|-|-|-|-|\n| 1 | ${SYMPTOM} | ${CAUSE} | ${FIX} | Fixed |\n| 2 | Login loops for ever | The cookie is lost. | - | not fixed |`,
  ],
])('keeps apart the entries of a tracker with %s', async (_name, text) => {
  const { told, incidents } = await mineFiles({ 'errors.md': text });
  expect(told).toEqual([
    [SYMPTOM, CAUSE, FIX],
    ['Login loops for ever', 'The cookie is lost.', ''],
  ]);
  expect(incidents.map(({ root_cause }) => root_cause.confidence)).toEqual([0.9, 0.7]);
  expect(incidents[1].tags).toContain('incomplete');
});

test('gives each report in one file its own title', async () => {
  const report = (title, fix) => `## ${title}\n### Root Cause\n${CAUSE}\n### Fix\n${fix}\n`;
  const { told } = await mineFiles({
    'all.md': `# March\n${report(SYMPTOM, FIX)}${report('Logs are cut short', 'Flush.')}`,
  });
  expect(told).toEqual([
    [SYMPTOM, CAUSE, FIX],
    ['Logs are cut short', CAUSE, 'Flush.'],
  ]);
});

test('keeps code, and takes no heading from it', async () => {
  const { told } = await mineFiles({ 'a.md': `${ANALYSIS}\n\`\`\`sh\n# Fix\nsync\n\`\`\`\n` });
  expect(told).toEqual([[SYMPTOM, CAUSE, `${FIX}\n# Fix\nsync`]]);
});

test('names what it leaves out, and ignores old files', async () => {
  const unsure = ANALYSIS.replace('85%', 'low');
  const { box, incidents, again } = await mineFiles({ 'unsure.md': unsure, 'notes.md': '# Plans\nShip it.' });
  expect(incidents).toEqual([]);
  expect(box.warnings).toEqual([expect.stringContaining('notes.md'), expect.stringContaining('below 0.7')]);
  fs.utimesSync(path.join(box.app, '.claude/audit/unsure.md'), new Date(), new Date(Date.now() - 40 * 86_400_000));
  expect((await again({ minConfidence: 0 })).incidents).toHaveLength(0);
  expect((await again({ minConfidence: 0, days: 50 })).incidents).toHaveLength(1);
});

test('previews without writing, and gives a teammate the same unverified record', async () => {
  const [mine, theirs] = [await mineFiles({ 'a.md': ANALYSIS }), await mineFiles({ 'moved.md': ANALYSIS })];
  expect(fs.existsSync(mine.memory.root)).toBe(false);
  expect(mine.incidents[0]).toMatchObject({
    incident_id: theirs.incidents[0].incident_id,
    source: { kind: 'audit', ref: '.claude/audit/a.md' },
    root_cause: { confidence: 0.85 },
    verification: { status: 'unverified' },
  });
});

test('adds nothing when run again, even after the record was forgotten', async () => {
  const { again, memory, incidents } = await mineFiles({ 'a.md': ANALYSIS }, { store: true });
  expect(await again()).toMatchObject({ incidents: [], known: 1 });
  await forgetRecords(memory, [incidents[0].incident_id]);
  expect((await again()).incidents).toEqual([]);
});

test('makes no twin of a bug that was stored by hand', async () => {
  const { again, memory } = await mineFiles({ 'a.md': ANALYSIS });
  await storeIncidents(memory, [{ symptom: 'exports lose their last row', root_cause: 'No drain', fix: 'Drain' }]);
  expect((await again()).incidents).toEqual([]);
});
