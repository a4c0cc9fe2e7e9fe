import pytest


@pytest.fixture(autouse=True)
def chores_come_soon(monkeypatch):
    """For the servers that a test starts itself."""
    monkeypatch.setattr("ricordo.classes.chores._LAPSE_SECONDS", 0.1)
    monkeypatch.setattr("ricordo.classes.watching.TICK", 0.1)
