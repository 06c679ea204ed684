import { isSameTest } from '../failure/compare.js';
import type { Test } from '../failure/test-results.js';

/** Each step runs the command. This many find one polluter among a million tests, or two among a thousand. */
const MOST_STEPS = 40;

/** The fewest tests after which the victim fails, or nothing when it passes after all of them. */
export async function findPolluters(victim: Test, all: Test[], failsAfter: (tests: Test[]) => Promise<boolean>) {
  const ran = all.filter(({ status, name, file }) => status !== 'skipped' && name !== file);
  const isOuter = ({ name }: Test) => victim.name.startsWith(`${name} > `);
  const position = ran.findIndex((test) => isSameTest(test, victim));
  const earlier = ran.slice(0, position).filter((test) => test.file === victim.file && !isOuter(test));
  const elsewhere = ran.filter(({ file }) => file !== victim.file);
  let steps = 0;

  /** The victim fails after `kept` and `tests` together, and not after `kept` alone. */
  const shrink = async (tests: Test[], kept: Test[]): Promise<Test[]> => {
    if (tests.length < 2 || steps >= MOST_STEPS) return tests;
    const [first, second] = [tests.slice(0, tests.length >> 1), tests.slice(tests.length >> 1)];
    for (const half of [second, first]) {
      steps++;
      if (await failsAfter(inOrder([...kept, ...half]))) return shrink(half, kept);
    }
    // It takes a test of each half.
    const ofFirst = await shrink(first, [...kept, ...second]);
    return [...ofFirst, ...(await shrink(second, [...kept, ...ofFirst]))];
  };
  const places = new Map([...elsewhere, ...earlier].map((test, place) => [test, place]));
  const inOrder = (tests: Test[]) => tests.sort((one, other) => (places.get(one) ?? 0) - (places.get(other) ?? 0));

  if (earlier.length > 0 && (await failsAfter(earlier))) return shrink(earlier, []);
  const everything = [...elsewhere, ...earlier];
  return elsewhere.length > 0 && (await failsAfter(everything)) ? shrink(everything, []) : undefined;
}
