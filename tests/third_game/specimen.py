"""How to play the third game at random, and what is secret in it."""

from dataclasses import replace

from tests.properties.specimen import Specimen, Twin
from tests.third_game.game import Undercut


def a_pick(moment, random):
    for seat, number in () if moment.after.result else moment.after.picks.items():
        other = number % 5 + 1
        if seat in moment.before.picks:
            yield Twin({seat}, replace(moment.before, picks={seat: other}))
        else:
            yield Twin({seat}, call=replace(moment.call, text=str(other)))


UNDERCUT = Specimen(
    lambda folder: Undercut(),
    ["/undercut"],
    lambda match, seat, random: f"/pick {random.randint(1, 5)}",
    [a_pick],
)
