"""A pytest plugin: nbval runs each notebook in a new folder that holds only the bank sample.

Some notebooks save files and print the names, which would be numbered on a second run.
"""

import tempfile

import pytest
from nbval import plugin

from dengesiz import ornek_dosyalar


class ScratchKernel(plugin.RunningKernel):
    def __init__(self, kernel_name, cwd=None, **options):
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        ornek_dosyalar(self.scratch.name)
        super().__init__(kernel_name, cwd=self.scratch.name, **options)

    def stop(self):
        super().stop()
        self.scratch.cleanup()


def pytest_configure(config):
    patch = pytest.MonkeyPatch()
    patch.setattr(plugin, "RunningKernel", ScratchKernel)
    config.add_cleanup(patch.undo)
