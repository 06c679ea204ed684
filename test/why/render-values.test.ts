import { expect, test } from 'vitest';
import { renderDifference, renderVariables } from '../../src/why/render-values.js';

test('the variables that a line names come first and get room, and those without room are counted', () => {
  const others = Object.fromEntries([...'abcdefgh'].map((name) => [name, name.repeat(200)]));
  const text = renderVariables({ ...others, 'this.rows': 'r'.repeat(90) }, 100, { source: 'return this.rows[0];' });
  expect(text).toMatch(/^this\.rows = r{90}, a = a{30}…, .* and 2 more$/);
});

test('beside another call, the arguments that differ come first and are cut where they differ', () => {
  const call = (last) => ({ done: '[Function: done]', same: 's'.repeat(200), list: `[ ${'0, '.repeat(60)}${last} ]` });
  expect(renderVariables(call(41), 40, { versus: call(42) })).toMatch(
    /^list = ….{19}41 \], same = s+…, done = \[Function: done\]$/,
  );
});

test('two long values are shown where they part, and short or equal ones are left to the eye', () => {
  const list = (middle) => `[ ${'0, '.repeat(200)}${middle}${', 0'.repeat(200)} ]`;
  const [actual, expected] = renderDifference(list('41'), list('42')).split('\n');
  expect([actual.indexOf('41'), actual.length]).toEqual([expected.indexOf('42'), expected.length]);
  expect(actual).toMatch(/….{20,40}41.{20,40}…$/);
  expect([renderDifference('41', '42'), renderDifference(list('1'), list('1'))]).toEqual([undefined, undefined]);
});
