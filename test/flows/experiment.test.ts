import { expect, test } from 'vitest';
import { objectToExperiment } from '../../src/flows/fix/experiment.js';

test("a script's command must name it, unless it is a test file that its runner finds", () => {
  const objection = (file, command) =>
    objectToExperiment({ logpoints: [], script: { file, content: 'package flag', command } }, '.');
  expect(objection('probe_test.go', 'go test -run TestProbe .')).toBeUndefined();
  expect(objection('probe.go', 'go run other.go')).toContain('must name probe.go');
});
