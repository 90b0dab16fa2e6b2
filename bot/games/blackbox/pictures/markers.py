"""The markers that show what became of each ray."""

from collections.abc import Iterable

from engines.blackbox import Outcome

# No letter that looks like a digit (I, O) or stands for absorbed or reflected (A, R).
LETTERS = "BCDEFGHJKLMNPQSTUVWXYZÆΔΣΩΨ"


def pair_letters(rays: Iterable[tuple[int, Outcome]]) -> dict[int, str]:
    """Return the letter at both ends of every ray that came out at another port."""
    letters: dict[int, str] = {}
    for port, outcome in rays:
        if isinstance(outcome, int) and port not in letters:
            letters[port] = letters[outcome] = LETTERS[len(letters) // 2]
    return letters
