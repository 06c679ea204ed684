"""Records the calls of the watched functions, the logpoints and the exceptions of one test."""

import linecache
import os
import re
from itertools import count
from opcode import opname

from .reporter import safely
from .show import FULL, locals_of, position_of, project_frames, show, show_error, show_variables, stack_of, variables_of

# A failure usually follows the last calls.
FIRST_CALLS = 4
LAST_CALLS = 26
MOST_HITS = 50
MOST_THROWS = 30
MOST_YIELDS = 8
COROUTINE = 0x80 | 0x200
CALL_IDS = count(1)


class ValueTracer:
    def __init__(self, is_own, watch, record, test_name):
        self.is_own = is_own
        self.watch = watch
        self.record = record
        self.test_name = test_name
        # The operands of the comparison that pytest is about to report.
        self.comparison = None
        self.errors = []
        self.seen = [0] * len(watch["functions"])
        self.hits = [0] * len(watch["logpoints"])
        self.functions = {key_of(item["entry"]) + (item["name"],): at for at, item in enumerate(watch["functions"])}
        self.logpoints = {}
        for at, item in enumerate(watch["logpoints"]):
            self.logpoints.setdefault(key_of(item["position"]), []).append(at)
        self.logged_files = {file for file, _ in self.logpoints}

    def on_call(self, frame, event, argument):
        code = frame.f_code
        if not self.is_own(code.co_filename):
            return None
        # A generator that is resumed has its tracer already.
        if frame.f_trace:
            return frame.f_trace
        file = os.path.normcase(os.path.abspath(code.co_filename))
        name = "" if code.co_name[0] == "<" else code.co_name
        watched = self.functions.get((file, code.co_firstlineno, name))
        call = None if watched is None or code.co_name == "<module>" else safely(self.start_call)(frame, watched)
        if not call and file not in self.logged_files:
            safely(setattr)(frame, "f_trace_lines", False)

        def on_event(frame, event, argument):
            safely(self.on_event)(frame, event, argument, file, call)
            return on_event

        return on_event

    def start_call(self, frame, watched):
        self.seen[watched] += 1
        seen, function = self.seen[watched], self.watch["functions"][watched]
        if seen > FIRST_CALLS and not function["count"] - LAST_CALLS < seen <= max(function["count"], LAST_CALLS):
            return None
        call = {"id": next(CALL_IDS), "mark": function["mark"]["line"], "error": None, "yields": []}
        call.update(variables=variables_of(frame), given=locals_of(frame))
        self.record(dict(record="call", watched=watched, call=call["id"], test=self.test_name, arguments=call["given"]))
        return call

    def on_event(self, frame, event, argument, file, call):
        if event == "line":
            for watched in self.logpoints.get((file, frame.f_lineno), ()):
                self.log(frame, watched)
            if call and call["mark"] == frame.f_lineno:
                call["mark"] = None
                self.record({"record": "mark", "call": call["id"]})
        elif event == "exception":
            if call:
                call["error"] = argument[1]
            self.on_exception(frame, argument[1], argument[2])
        elif event == "return" and call:
            self.end_call(frame, argument, call)

    def end_call(self, frame, value, call):
        """Python also reports a `yield` and an exception as a return. Only the last instruction tells them apart."""
        instruction = opname[frame.f_code.co_code[frame.f_lasti]]
        outcome = {"record": "outcome", "call": call["id"]}
        is_paused = "YIELD" in instruction or instruction == "RESUME"
        if instruction.startswith("RETURN"):
            if not call["yields"]:
                after = show_variables(call["variables"], frame.f_code)
                changed = {name: text for name, text in after.items() if text != call["given"].get(name)}
                self.record(dict(outcome, returned=show(value), changed=changed, position=position_of(frame)))
        elif not is_paused:
            self.record(dict(outcome, threw=show_error(call["error"])))
        elif not (frame.f_code.co_flags & COROUTINE or isinstance(call["error"], GeneratorExit)):
            if len(call["yields"]) <= MOST_YIELDS:
                call["yields"].append(show(value, 100) if len(call["yields"]) < MOST_YIELDS else "\u2026")
                self.record(dict(outcome, returned="<yields %s>" % ", ".join(call["yields"])))

    def log(self, frame, watched):
        self.hits[watched] += 1
        if self.hits[watched] == MOST_HITS + 1:
            self.record({"record": "more", "watched": watched})
        if self.hits[watched] > MOST_HITS:
            return
        expressions = self.watch["logpoints"][watched]["expressions"]
        try:
            # One namespace, since a comprehension in the expression would not see a separate one of locals.
            names = dict(frame.f_globals, **frame.f_locals)
            seen = {"value": show(eval(expressions[0], names), FULL)} if expressions else {"locals": locals_of(frame)}
        except Exception as error:
            seen = {"error": show_error(error)}
        self.record(dict(seen, record="hit", watched=watched))

    def on_exception(self, frame, error, traceback):
        message = self.watch.get("message")
        is_control_flow = isinstance(error, (StopIteration, StopAsyncIteration, GeneratorExit))
        if message is None or any(error is earlier for earlier in self.errors):
            return
        text = show_error(error)
        if not (message and message in text) and (is_control_flow or len(self.errors) >= MOST_THROWS):
            return
        self.errors = self.errors[-MOST_THROWS:] + [error]
        compared = safely(self.compared_values)(frame, traceback) if isinstance(error, AssertionError) else None
        self.record(dict(compared or {}, record="throw", error=text, frames=project_frames(stack_of(frame), self.is_own)))

    def compared_values(self, frame, traceback):
        operands, self.comparison = self.comparison, None
        method = traceback.tb_next and traceback.tb_next.tb_frame
        if method and "__unittest" in method.f_globals and method.f_code.co_name.startswith("assert"):
            operands = [method.f_locals[name] for name in method.f_code.co_varnames[1 : method.f_code.co_argcount - 1]]
        source = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
        if is_expectation_first(source):
            operands = operands[::-1]
        # In `assert len(items) == 0`, the items say more than their number. pytest keeps a call's result in a temporary.
        measured = re.findall(r"\blen\((\w+)", source)
        named = [value for name, value in frame.f_locals.items() if name in measured[:1] or name.startswith("@py_assert")]
        counted = [value for value in named if isinstance(value, (list, tuple, set, dict))]
        if measured and type(operands[0]) is int:
            operands = [value for value in counted if len(value) == operands[0]][:1] or operands
        return dict(zip(("actual", "expected"), (show(value, FULL) for value in operands)))


def is_expectation_first(source):
    """Whether an assertion starts with a literal or with a name such as `expected`, as in `assert 3 == total()`."""
    # Imported this late, since the program may have a module of that name.
    import ast

    match = re.match(r"\s*(?:assert (.+?) == |self\.assertEqual\((.+?), )", source)
    first = (match.group(1) or match.group(2)) if match else ""
    try:
        ast.literal_eval(first)
        return True
    except (ValueError, SyntaxError, TypeError):
        return first.startswith("expected")


def key_of(position):
    return (os.path.normcase(position["script"]), position["line"])
