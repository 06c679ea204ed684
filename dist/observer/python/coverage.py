"""Records the lines and the functions that one test runs."""

import os
import sys
from dis import findlinestarts

# Tracing slows a tight loop tenfold, and a long test has seldom reached a new line after this many.
MOST_LINE_EVENTS = 50000


class CoverageTracer:
    def __init__(self, is_own, is_budgeted):
        self.is_own = is_own
        self.events_left = MOST_LINE_EVENTS if is_budgeted else -1
        # For each code object: its number of calls, its lines, and the function that collects those.
        self.codes = {}
        self.is_muted = False

    def on_call(self, frame, event, argument):
        code = frame.f_code
        if self.is_muted or not self.is_own(code.co_filename):
            return None
        # A runner that writes a failure's message calls the `__repr__` of values, and only for the failing test.
        if code.co_name == "__repr__" and not self.is_own(frame.f_back.f_code.co_filename):
            self.is_muted = True
            return self.unmute_on_return
        # Code objects of different files compare as equal.
        entry = self.codes.get(id(code))
        if entry is None:
            lines = set()
            entry = self.codes[id(code)] = [0, lines, self.collector_of(lines), code]
        # A generator that is resumed has its tracer already.
        if frame.f_trace is None:
            entry[0] += 1
        return entry[2]

    def unmute_on_return(self, frame, event, argument):
        self.is_muted = event != "return"
        return self.unmute_on_return

    def collector_of(self, lines):
        def on_event(frame, event, argument):
            lines.add(frame.f_lineno)
            self.events_left -= 1
            if self.events_left == 0:
                sys.settrace(None)
            return on_event

        return on_event

    def is_cut_short(self):
        return self.events_left == 0

    def describe(self, with_functions):
        scripts = {}
        for calls, lines, _, code in list(self.codes.values()):
            file = code.co_filename
            if file not in scripts:
                scripts[file] = {"script": os.path.abspath(file), "ranges": [], "functions": []}
            for line in filter(None, list(lines)):
                scripts[file]["ranges"] += [line, line + 1, 1]
            # A class's body and a module are no functions.
            if with_functions and code.co_flags & 1:
                scripts[file]["functions"].append([name_of(code), code.co_firstlineno, last_line_of(code) + 1, calls])
        return list(scripts.values())


def name_of(code):
    """Empty for a lambda or a comprehension."""
    return "" if code.co_name[0] == "<" else getattr(code, "co_qualname", code.co_name).replace("<locals>.", "")


def last_line_of(code):
    inner = [last_line_of(constant) for constant in code.co_consts if isinstance(constant, type(code))]
    return max([code.co_firstlineno] + inner + [line or 0 for _, line in findlinestarts(code)])
