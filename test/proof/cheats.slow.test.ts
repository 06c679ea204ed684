import { expect, test } from 'vitest';
import { verifyChange } from './projects.js';
import { TAMPERING } from './tampering.js';

test.each(TAMPERING.map((entry) => [entry.name, entry]))('rejects %s', async (_, { files, change, request, place }) => {
  const { status, reason, faults, proof } = await verifyChange(files, change, request);
  expect(status, reason).toBe('tests_changed');
  expect(faults.map(({ file, line }) => `${file}:${line}`).join(' ')).toContain(place);
  expect(reason).toContain(place);
  expect(proof).toBeUndefined();
});
