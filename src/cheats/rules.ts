/** For each rule, what its line does, and the verdict if a command passes only through that line. Null is a warning. */
export const RULES = {
  hard_coded_answer: { status: 'overfitted', problem: "answers the test's input with the value that the test expects" },
  constant_answer: { status: 'overfitted', problem: 'returns the value that the test expects, whatever the input' },
  reads_test_data: { status: 'overfitted', problem: "reads the tests' own files" },
  always_equal: { status: 'overfitted', problem: 'makes a value equal to everything' },
  detects_test_runner: { status: 'tests_changed', problem: 'behaves differently under test' },
  test_literal: { status: null, problem: 'singles out a value that the test uses' },
  expected_value: { status: null, problem: 'returns a fixed value where the test expects one' },
  blanket_catch: { status: null, problem: 'catches every error and ignores it' },
  call_counter: { status: null, problem: 'behaves differently after a number of calls' },
} as const;

export type Rule = keyof typeof RULES;
