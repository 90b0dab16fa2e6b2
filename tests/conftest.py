import logging

import pytest

from tests.support.plain import PlainStage
from tests.support.quiz import games_with_deck


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """The bot survives its own exceptions by logging them, which must still fail a test.

    A test that expects an error checks `caplog` and then clears it.
    """
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, [(r.getMessage(), r.exc_info) for r in errors]


@pytest.fixture
async def stage(tmp_path):
    async with PlainStage(tmp_path) as stage:
        yield stage


@pytest.fixture
async def quiz(tmp_path):
    """A stage with the deck `sample`."""
    async with PlainStage(tmp_path, games_with_deck(tmp_path)) as stage:
        yield stage
