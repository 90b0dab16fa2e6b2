import pytest

from tests.support.quiz import games_with_deck
from tests.support.terminal_stage import TerminalStage


@pytest.fixture
async def stage(tmp_path):
    async with TerminalStage(tmp_path, games_with_deck(tmp_path)) as stage:
        yield stage


@pytest.fixture
async def quiz(stage):
    """Ann and Bo face question A, and Ann has the keyboard."""
    await stage.enter("Ann: /pensum deck=sample", "Bo: /join", "Ann: /begin")
    await stage.until("Time is up")
    return stage
