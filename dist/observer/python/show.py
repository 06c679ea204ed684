"""Turns values and frames into bounded text."""

import os
import reprlib
import types

# The characters of one variable, and of a value that was asked for or asserted on.
BRIEF = 300
FULL = 4000
MOST_VARIABLES = 16
MOST_FRAMES = 8
CODE = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType)


class Printer(reprlib.Repr):
    def __init__(self, limit):
        super().__init__()
        self.maxlevel = 3 if limit == BRIEF else 6
        self.maxstring = self.maxlong = limit
        self.maxlist = self.maxtuple = self.maxdict = self.maxset = self.maxfrozenset = self.maxdeque = limit // 10

    def repr_instance(self, value, level):
        """An object without a `__repr__`, or one that is only half built, is shown by its attributes."""
        try:
            if type(value).__repr__ is not object.__repr__:
                return repr(value)
        except Exception:
            pass
        slots = {name: getattr(value, name) for name in getattr(value, "__slots__", ()) if hasattr(value, name)}
        attributes = list(getattr(value, "__dict__", slots).items())[:MOST_VARIABLES]
        shown = ("%s=%s" % (name, self.repr1(item, level - 1)) for name, item in attributes)
        return "%s(%s)" % (type(value).__name__, ", ".join(shown) if level > 0 else "...")


def show(value, limit=BRIEF):
    try:
        text = " ".join(line.strip() for line in Printer(limit).repr(value).splitlines())
    except Exception:
        text = "<%s>" % type(value).__name__
    return text if len(text) <= limit else text[:limit] + "\u2026"


def show_error(error):
    try:
        return ("%s: %s" % (type(error).__name__, error))[:FULL]
    except Exception:
        return type(error).__name__


def variables_of(frame):
    """Without pytest's temporaries, a test case's `self`, and a module's functions and imports."""
    is_module = frame.f_code.co_name == "<module>"
    return [
        (name, value)
        for name, value in list(frame.f_locals.items())
        if not name.startswith(("@", ".", "__"))
        and not (is_module and isinstance(value, CODE))
        and not (name == "self" and any(base.__name__ == "TestCase" for base in type(value).__mro__))
    ][:MOST_VARIABLES]


def show_variables(variables, code):
    """The attributes of `self` that the code names stand for it, since the whole of a large object would hide them."""
    shown = {name: show(value) for name, value in variables}
    owner = dict(variables).get("self")
    attributes = getattr(owner, "__dict__", {})
    named = [name for name in code.co_names if name in attributes][:MOST_VARIABLES]
    if named and type(owner).__repr__ is object.__repr__:
        del shown["self"]
    return dict(shown, **{"self." + name: show(attributes[name]) for name in named})


def locals_of(frame):
    return show_variables(variables_of(frame), frame.f_code)


def position_of(frame):
    return {"script": os.path.abspath(frame.f_code.co_filename), "line": frame.f_lineno or 0, "column": 0}


def stack_of(frame):
    """Innermost first."""
    stack = []
    while frame:
        stack.append(frame)
        frame = frame.f_back
    return stack


def project_frames(stack, is_own):
    own = [frame for frame in stack if is_own(frame.f_code.co_filename)][:MOST_FRAMES]
    return [{"position": position_of(frame), "function": frame.f_code.co_name, "locals": locals_of(frame)} for frame in own]
