import socket

import pytest

from yomiai.desktop.models import voice
from yomiai.host.network import server


@pytest.fixture(autouse=True)
def own_port(monkeypatch):
    """So that tests in parallel never meet each other's hosts."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        monkeypatch.setattr(server, "USUAL_PORTS", (free.getsockname()[1],))


@pytest.fixture(autouse=True)
def silent_voice(monkeypatch):
    """The system's would speak, and one with no loudspeaker can hang."""
    monkeypatch.setattr(voice, "ENGINE", "mock")
