import pytest

from tests.support.discord_stage import DiscordStage
from tests.support.quiz import games_with_deck
from tests.support.telegram_stage import TelegramStage
from tests.support.terminal_stage import TerminalStage
from tests.third_game.game import Undercut

STAGES = {"discord": DiscordStage, "telegram": TelegramStage, "terminal": TerminalStage}


@pytest.fixture(params=STAGES)
async def stage(request, tmp_path):
    """Each platform in turn, with the deck `sample` and the third game."""
    async with STAGES[request.param](tmp_path, [*games_with_deck(tmp_path), Undercut()]) as stage:
        yield stage
