import sys
from types import SimpleNamespace

import pytest

from tests.table.party import make_party, party

__all__ = ["make_party", "party"]


@pytest.fixture
def pretend(monkeypatch):
    """`pretend("win32", module)` makes that one module believe that it runs on Windows."""

    class System(SimpleNamespace):
        def __getattr__(self, name):
            return getattr(sys, name)

        def __setattr__(self, name, value):
            monkeypatch.setattr(sys, name, value)

    return lambda platform, module: monkeypatch.setattr(module, "sys", System(platform=platform))
