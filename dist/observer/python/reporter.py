"""Writes what the hooks in this process see."""

import os

# Bound here, because tests replace them with fakes. The json package is not imported: a project may have its own.
from _json import encode_basestring_ascii
from os import getpid, urandom, write
from os import open as open_file

# An assertion's message may hold a whole document.
MESSAGE_LIMIT = 2000
FRAME_LIMIT = 30


def safely(function):
    """A runner whose internals have changed must cost only the observation, never the user's test run."""

    def guarded(*args, **kwargs):
        try:
            return function(*args, **kwargs)
        except Exception:
            return None

    return guarded


class Reporter:
    def __init__(self, settings):
        self.settings = settings
        self.keep_going = settings.get("keepGoing")
        self.selection = settings.get("selection")
        self.inspector = None
        self.write = Writer(settings["folder"], "jsonl").write
        self.count = 0
        # The test that is running. A runner that starts meanwhile is that test's business, and is not observed.
        self.current = None

    def announce(self, runner, bails):
        """Says that a runner is at work here, so that a run without any test can be told from a plain script."""
        self.write({"event": "runner", "runner": runner})
        if bails:
            self.write({"event": "bail"})

    def restore_environment(self):
        """Gives tests the environment that they would have had, which also keeps their child processes unobserved."""
        for name, addition in self.settings["additions"].items():
            value = os.environ.get(name, "")
            if value == addition:
                del os.environ[name]
            elif addition in value:
                first, *rest = value.split(addition)
                remainder = first + "".join(part[1:] for part in rest)
                os.environ[name] = remainder[:-1] if value.endswith(addition) else remainder

    def start(self, file, name):
        if self.count == 0:
            self.restore_environment()
        self.count += 1
        self.current = {"id": self.count, "file": file, "name": name}
        self.write(dict(self.current, event="start"))
        if self.inspector:
            self.inspector.start({"file": file, "name": name})

    def end(self, status, error=None):
        test, self.current = self.current, None
        if self.inspector:
            self.inspector.end({"file": test["file"], "name": test["name"]}, status, True)
        self.write(dict(test, event="end", status=status, error=text_of(error)))

    def record(self, file, name, status, error=None):
        """For a result outside any test, such as a file that did not load."""
        if self.inspector and status == "failed":
            self.inspector.end({"file": file, "name": name}, status, False)
        self.count += 1
        self.write(dict(event="end", id=self.count, file=file, name=name, status=status, error=text_of(error)))

    def selected_names(self):
        """In the order in which they are to run. Nothing when every test is to run."""
        tests = self.selection and self.selection.get("tests")
        return None if tests is None else [test["name"] for test in tests]

    def skips_file(self, file):
        return bool(self.selection) and os.path.normpath(str(file)) in self.selection["skippedFiles"]


class Writer:
    def __init__(self, folder, extension):
        self.folder = folder
        self.extension = extension
        self.descriptor = None
        self.pid = None

    def write(self, event):
        # A forked worker gets a file of its own, since ids are unique only within one file.
        if self.pid != getpid():
            self.pid = getpid()
            file = "%s/%d-%s.%s" % (self.folder, self.pid, urandom(4).hex(), self.extension)
            self.descriptor = open_file(file, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        write(self.descriptor, (to_json(event) + "\n").encode())


@safely
def text_of(error):
    """The exception as Python would print it, without source lines."""
    if error is None:
        return None
    frames, entry = [], error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        frames.append('  File "%s", line %s, in %s' % (code.co_filename, entry.tb_lineno, code.co_name))
        entry = entry.tb_next
    summary = "%s: %s" % (type(error).__name__, str(error)[:MESSAGE_LIMIT])
    return "\n".join(["Traceback (most recent call last):"] + frames[-FRAME_LIMIT:] + [summary])


def to_json(value):
    if isinstance(value, str):
        return encode_basestring_ascii(value)
    if isinstance(value, dict):
        pairs = (to_json(key) + ":" + to_json(item) for key, item in value.items() if item is not None)
        return "{" + ",".join(pairs) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ",".join(map(to_json, value)) + "]"
    return repr(value).lower()
