"""A pytest plugin. PYTEST_PLUGINS is not used, since pytest stops if a script has replaced PYTHONPATH."""

import os

from .reporter import safely


def observe_pytest(reporter, module):
    get_config = module.get_config

    def get_observed_config(*args, **kwargs):
        config = get_config(*args, **kwargs)
        if not reporter.current:
            safely(config.pluginmanager.register)(Plugin(reporter, config), "dejabug")
        return config

    module.get_config = get_observed_config


class Plugin:
    def __init__(self, reporter, config):
        self.reporter = reporter
        self.config = config
        self.status = None
        self.error = None
        self.is_observing = False

    def pytest_sessionstart(self):
        safely(self.reporter.announce)("pytest", getattr(self.config.option, "maxfail", 0))
        # The main process of pytest-xdist only repeats what its workers say.
        self.is_observing = not self.config.pluginmanager.has_plugin("dsession")
        if self.reporter.keep_going:
            self.config.option.maxfail = 0
            for plugin in self.config.pluginmanager.get_plugins():
                if type(plugin).__name__ == "DSession":
                    plugin.maxfail = 0

    def pytest_collection(self):
        if self.reporter.selection:
            self.config.option.ignore = (self.config.option.ignore or []) + self.reporter.selection["skippedFiles"]

    def pytest_collection_finish(self, session):
        """Comes after every plugin that shuffles the tests."""
        names = self.reporter.selected_names()
        if names is not None:
            items = {self.name_of(item.nodeid): item for item in session.items}
            session.items[:] = [items[name] for name in names if name in items]

    def pytest_assertrepr_compare(self, left, right):
        if self.reporter.inspector:
            self.reporter.inspector.compared(left, right)

    def pytest_collectreport(self, report):
        if report.failed and self.is_observing:
            file = self.file_of(report.nodeid)
            safely(self.reporter.record)(file, file, "failed")

    def pytest_runtest_logstart(self, nodeid):
        if self.is_observing:
            self.status, self.error = "passed", None
            safely(self.reporter.start)(self.file_of(nodeid), self.name_of(nodeid))

    def pytest_runtest_makereport(self, call):
        if call.excinfo and self.error is None:
            self.error = call.excinfo.value

    def pytest_runtest_logreport(self, report):
        """Called for the set-up, the call, each subtest and the tear-down."""
        if report.failed:
            self.status = "failed"
        elif report.skipped and self.status == "passed" and not hasattr(report, "context"):
            self.status = "skipped"
        elif report.outcome == "rerun":
            self.status = "skipped"

    def pytest_runtest_logfinish(self):
        if self.is_observing:
            safely(self.reporter.end)(self.status, self.error if self.status == "failed" else None)
            self.error = None

    def pytest_sessionfinish(self, session):
        if self.reporter.keep_going:
            session.exitstatus = 0

    def file_of(self, nodeid):
        root = getattr(self.config, "rootpath", None) or self.config.rootdir
        return os.path.join(str(root), nodeid.split("::")[0])

    def name_of(self, nodeid):
        return safely(self.config.cwd_relative_nodeid)(nodeid) or nodeid
