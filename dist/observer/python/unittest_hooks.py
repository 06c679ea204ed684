"""Observes unittest through TestResult, whose methods every result class calls, and none while a test's code runs."""

import sys

from .reporter import safely

STATUSES = {
    "addError": "failed",
    "addFailure": "failed",
    "addUnexpectedSuccess": "failed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
}


def observe_unittest(reporter, module):
    follower = Follower(reporter)

    def listen(name, listener):
        method = getattr(module.TestResult, name)

        def observed(result, *args, **kwargs):
            safely(listener)(result, *args)
            return method(result, *args, **kwargs)

        setattr(module.TestResult, name, observed)

    listen("startTestRun", follower.start_run)
    listen("startTest", follower.start)
    listen("stopTest", follower.stop)
    listen("addSubTest", lambda result, test, subtest, error: error and follower.mark(test, "failed", error))
    for name, status in STATUSES.items():
        listen(name, lambda result, test, detail=None, status=status: follower.mark(test, status, detail))
    if reporter.keep_going:
        module.TestResult.wasSuccessful = lambda result: True


def select_tests(reporter, loader):
    """Leaves out of every suite the tests that are not selected. `loader` is the module unittest.loader."""
    names = reporter.selected_names()
    suite, add_test, match_path = loader.suite.BaseTestSuite, loader.suite.BaseTestSuite.addTest, loader.TestLoader._match_path

    def add_if_selected(self, test):
        if names is None or reporter.current or not isinstance(test, loader.case.TestCase) or test.id() in names:
            add_test(self, test)

    suite.addTest = add_if_selected
    loader.TestLoader._match_path = lambda self, name, file, pattern: (
        not reporter.skips_file(file) and match_path(self, name, file, pattern)
    )


class Follower:
    def __init__(self, reporter):
        self.reporter = reporter
        self.test = None
        self.status = None
        self.error = None

    def start_run(self, result):
        if self.reporter.current:
            return
        self.reporter.announce("unittest", result.failfast)
        if self.reporter.keep_going:
            result.failfast = False

    def start(self, result, test):
        if self.reporter.current:
            return
        self.test, self.status, self.error = test, "passed", None
        self.reporter.start(file_of(test), test.id())

    def mark(self, test, status, detail):
        error = detail[1] if status == "failed" and detail else None
        if test is self.test:
            if self.status != "failed":
                self.status, self.error = status, error
        elif not self.reporter.current:
            # setUpClass and its kin fail outside any test, and from Python 3.12 a skipped test may never start.
            self.reporter.record(file_of(test), test.id(), status, error)

    def stop(self, result, test):
        if test is self.test:
            self.test = None
            self.reporter.end(self.status, self.error)
            self.error = None


def file_of(test):
    """Nothing for the stand-ins that unittest and doctest make."""
    module = type(test).__module__
    return None if module.split(".")[0] in ("unittest", "doctest") else getattr(sys.modules.get(module), "__file__", None)
