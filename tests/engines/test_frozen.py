import pytest

from engines.frozen import changed
from engines.game import Turn


def test_a_copy_has_the_changes_and_the_original_has_not():
    turn = Turn("A", 30)
    assert changed(turn, until=60) == Turn("A", 60)
    assert turn == Turn("A", 30)


def test_an_unknown_field_is_refused():
    with pytest.raises(TypeError, match="untill"):
        changed(Turn("A", 30), untill=60)
