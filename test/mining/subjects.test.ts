import { expect, test } from 'vitest';
import { claimsFix, isChore, readSubject } from '../../src/mining/history/subjects.js';

const isKept = (line) => claimsFix(readSubject(line), '') && !isChore(readSubject(line), '');

test.each([
  'fix(cart): total ignores the discount',
  'Fix date formatting in invoices',
  'Fix circular dependency between user and order',
  'PAY-12 Resolve double charge on retry',
  'parser: fix escaped quotes',
  "Don't crash when the config is empty",
  'Fix typo in the header name that caused every upload to fail',
  '🐛 Session ends after one request',
  '修复登录后页面空白',
])('takes "%s" for a fix', (line) => expect(isKept(line)).toBe(true));

test.each([
  'Fix typo in error message',
  'fix: lint errors',
  'fix(deps): update dependency zod to v4',
  'Fix merge conflict',
  'fix formatting',
  'docs: fix the install steps',
  'fix failing tests',
  'fixup! Fix the total',
  'Add a fixture for prefix search',
  'Use a fixed seed',
  'Fix #31: Deprecate the old cart',
  'fix checks',
  'Handle webhooks from the shop',
])('takes "%s" for noise', (line) => expect(isKept(line)).toBe(false));
