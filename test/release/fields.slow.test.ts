import { expect, test } from 'vitest';
import { ROOT } from '../support/sandbox.js';
import { missingFrom, released } from './support.js';
import { TOURS, takeTour } from './tours.js';

test.each(Object.keys(TOURS))('%s: each --json has the fields and types that the release printed', async (tour) => {
  const today = await takeTour(tour, ROOT);
  const lost = Object.entries(released(`fields/${tour}`)).flatMap(([call, fields]) =>
    missingFrom(today[call] ?? [], fields).map((field) => `${call}  ${field}`),
  );
  expect(lost).toEqual([]);
});

test('the tours call every released command', () => {
  const calls = Object.keys(TOURS).flatMap((tour) => Object.keys(released(`fields/${tour}`)));
  const commands = Object.keys(released('commands')).filter(Boolean);
  expect(commands.filter((name) => !calls.some((call) => `${call} `.startsWith(`${name} `)))).toEqual([]);
});
