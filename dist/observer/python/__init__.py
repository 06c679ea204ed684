"""dejabug's observer for Python, which a generated sitecustomize loads into every Python process of the user's command.

It follows src/execution/reporters/protocol.ts, needs only the standard library, and runs on Python 3.6 and later.
"""

import sys

from .reporter import Reporter, safely


def observe(settings):
    reporter = Reporter(settings)
    if settings.get("inspection"):
        from .inspector import Inspector

        reporter.inspector = Inspector(settings["inspection"])

    def on_pytest(module):
        from .pytest_hooks import observe_pytest

        observe_pytest(reporter, module)

    def on_unittest(module):
        from .unittest_hooks import observe_unittest

        observe_unittest(reporter, module)

    def on_loader(module):
        from .unittest_hooks import select_tests

        select_tests(reporter, module)

    listeners = {"_pytest.config": on_pytest, "unittest.result": on_unittest}
    if reporter.selection:
        listeners["unittest.loader"] = on_loader
    sys.meta_path.insert(0, AfterImport(listeners))


class AfterImport:
    """Calls a listener when its module has been imported. Importing a runner here would change what the program sees."""

    def __init__(self, listeners):
        self.listeners = listeners

    def find_spec(self, name, path=None, target=None):
        listener = self.listeners.pop(name, None)
        if not listener:
            return None
        from importlib.util import find_spec

        spec = find_spec(name)
        if spec and hasattr(spec.loader, "exec_module"):
            spec.loader = NotifyingLoader(spec.loader, safely(listener))
        return spec


class NotifyingLoader:
    def __init__(self, loader, listener):
        self.loader = loader
        self.listener = listener

    def __getattr__(self, name):
        return getattr(self.loader, name)

    def exec_module(self, module):
        module.__spec__.loader = module.__loader__ = self.loader
        self.loader.exec_module(module)
        self.listener(module)
