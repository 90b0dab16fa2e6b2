from dataclasses import dataclass, field

from bot.chat.message import draw_ahead, drawn


@dataclass(frozen=True)
class Counted:
    shows: bytes
    draws: list = field(compare=False)

    def draw(self):
        self.draws.append(self.shows)
        return self.shows


async def test_a_picture_that_is_drawn_ahead_is_drawn_once_and_serves_no_other_scene():
    draws = []
    draw_ahead(Counted(b"secret", draws))
    assert await drawn(Counted(b"public", draws)) == b"public"
    assert await drawn(Counted(b"secret", draws)) == b"secret"
    assert draws == [b"secret", b"public"]
