"""What `why` adds to the observer. It follows src/execution/reporters/inspection.ts."""

import atexit
import os
import signal
import sys
import threading
from _thread import get_ident, start_new_thread
from time import sleep, time

from .coverage import CoverageTracer
from .reporter import Writer, safely
from .show import project_frames, stack_of
from .values import ValueTracer


class Inspector:
    def __init__(self, inspection):
        self.inspection = inspection
        self.record = Writer(inspection["folder"], "jsonl").write
        self.writers = {status: Writer(inspection["folder"], status).write for status in ("passed", "failed")}
        self.top = os.path.normcase(os.path.join(inspection["top"], ""))
        self.files = {}
        self.tracer = None
        self.earlier_trace = None
        self.test = None
        self.has_seen_test = False
        # Replaced to call a watchdog off.
        self.period = None
        if not inspection.get("focus"):
            self.begin(None, time() - inspection["startedAt"] / 1000)
        atexit.register(safely(self.on_exit))

    def is_own(self, file):
        """Whether a code object's file is the project's."""
        known = self.files.get(file)
        if known is None:
            full = os.path.normcase(os.path.abspath(file))
            is_dependency = "site-packages" in full or "dist-packages" in full
            known = self.files[file] = full.startswith(self.top) and file[0] != "<" and not is_dependency
        return known

    def start(self, test):
        self.test, self.has_seen_test = test, True
        focus = self.inspection.get("focus")
        is_focused = focus and any(other["name"] == test["name"] for other in focus)
        if is_focused or self.inspection.get("coverage"):
            self.begin(test["name"], 0 if is_focused else None)

    def end(self, test, status, has_started):
        tracer, self.test = self.tracer, None
        if not self.inspection.get("coverage") and not self.inspection.get("focus"):
            return
        self.finish()
        if isinstance(tracer, CoverageTracer) and status in self.writers:
            self.write_coverage(tracer, test, status, has_started)

    def compared(self, actual, expected):
        if isinstance(self.tracer, ValueTracer):
            self.tracer.comparison = (actual, expected)

    def begin(self, test_name, elapsed):
        self.finish()
        self.earlier_trace = sys.gettrace()
        if self.inspection.get("coverage"):
            self.tracer = CoverageTracer(self.is_own, self.inspection["coverage"] == "budgeted")
        elif self.inspection.get("watch"):
            self.tracer = ValueTracer(self.is_own, self.inspection["watch"], self.record, test_name)
        if self.inspection.get("stallMs") and elapsed is not None:
            self.start_watchdog(max(self.inspection["stallMs"] / 1000 - elapsed, 0.1))
        # Python drops a tracer that an exception passes through, so each test gets its own.
        if self.tracer:
            threading.settrace(self.tracer.on_call)
            sys.settrace(self.tracer.on_call)

    def finish(self):
        if self.tracer:
            sys.settrace(self.earlier_trace)
            threading.settrace(None)
        self.tracer = self.period = None

    def on_exit(self):
        """A test that is still running has failed. Whether a process without tests has, only dejabug can tell."""
        if isinstance(self.tracer, CoverageTracer) and (self.test or not self.has_seen_test):
            self.write_coverage(self.tracer, self.test, "failed", bool(self.test))

    def write_coverage(self, tracer, test, status, has_started):
        has_failed = status == "failed"
        record = {"record": "coverage", "test": test, "hasFailed": has_failed, "hasStarted": has_started}
        self.writers[status](dict(record, isRough=tracer.is_cut_short(), scripts=tracer.describe(has_failed)))

    def start_watchdog(self, seconds):
        period = self.period = object()
        thread = get_ident()

        def wait():
            sleep(seconds)
            if self.period is period:
                self.on_stall(sys._current_frames()[thread])

        start_new_thread(wait, ())
        # A regular expression lets no other thread run, but it does let a signal in.
        if hasattr(signal, "SIGVTALRM") and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGVTALRM, lambda _, frame: self.period is period and self.on_stall(frame))
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds + 1)

    def on_stall(self, frame):
        self.period = None
        sys.settrace(None)
        try:
            stack = stack_of(frame)
            waiting = project_frames(safely(suspended_frames)(stack) or [], self.is_own)
            frames = waiting or project_frames(stack, self.is_own)
            self.record({"record": "stall", "state": "waiting" if waiting else "running", "frames": frames})
            self.on_exit()
        finally:
            os._exit(1)


def suspended_frames(stack):
    """When asyncio's loop is idle: the longest chain of coroutines that wait in it, innermost first."""
    if stack[1].f_code.co_name != "_run_once":
        return []
    chains = []
    for task in sys.modules["asyncio"].all_tasks(stack[1].f_locals["self"]):
        chain, coroutine = [], task.get_coro()
        while getattr(coroutine, "cr_frame", None):
            chain.insert(0, coroutine.cr_frame)
            coroutine = coroutine.cr_await
        chains.append(chain)
    return max(chains, key=len)
