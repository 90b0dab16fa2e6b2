import pytest

from bot.games.blackbox.game import BlackBox
from tests.support.plain import PlainStage


@pytest.fixture
async def stage(tmp_path):
    async with PlainStage(tmp_path, games=[BlackBox()]) as stage:
        yield stage


@pytest.fixture(params=["whispering", "plain-spoken"])
def either(request, stage):
    """The stage, on each of its platforms in turn."""
    if request.param == "plain-spoken":
        stage.on_other = {"Ann", "Bob", "Cy"}
    return stage
