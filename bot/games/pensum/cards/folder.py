"""The operator's decks: a file for each, in the folder FACEDOWN_DECKS."""

import logging
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import IO
from weakref import finalize

from bot.chat.command import UserError
from bot.games.pensum.cards import importing
from bot.games.pensum.cards.box import Cards
from bot.games.pensum.deckfiles import Reading, read_deck
from bot.games.pensum.deckfiles.wording import how_it_was_read

log = logging.getLogger(__name__)


def deck_files(folder: Path) -> list[Path]:
    """The folder's files, less the hidden files and lock files that editors leave behind."""
    return sorted(p for p in folder.iterdir() if p.is_file() and not p.name.startswith((".", "~")))


def read_file(path: Path) -> Reading:
    """Read a deck. An ambiguity is raised as a `UserError`, since nobody is there to ask."""
    content = path.read_bytes()
    read = partial(read_deck, path.name, content)
    # What unpacking and decoding take would otherwise stay with the bot for good.
    reading = importing.in_child(read) if content.startswith(b"PK") else read()
    if reading.ambiguity:
        raise UserError(reading.ambiguity.reason)
    return reading


class Folder:
    """The operator's decks, read once at start. A file that cannot be used is left out."""

    def __init__(self, folder: Path | None) -> None:
        self.decks: dict[str, Cards] = {}
        """Each by its file's stem."""
        self._places: dict[str, tuple[int, int]] = {}
        """Where each picture or sound starts in the spool, and its size."""
        self._spool: IO[bytes] | None = None
        self._seeking = Lock()
        for path in deck_files(folder) if folder else ():
            try:
                self._add(path, read_file(path))
            except (UserError, OSError) as reason:
                log.warning("Deck %s is left out: %s", path.name, str(reason))

    def media(self, key: str) -> bytes | None:
        """The picture or sound with that key, if there is one. This blocks."""
        if not self._spool or key not in self._places:
            return None
        start, size = self._places[key]
        with self._seeking:
            self._spool.seek(start)
            return self._spool.read(size)

    def _add(self, path: Path, reading: Reading) -> None:
        if reading.inferred:
            columns = "; ".join(map(str, how_it_was_read(reading)))
            log.warning("Deck %s has inferred columns. %s", path.name, columns)
        if reading.problems:
            log.warning("Deck %s has problems; see `facedown deck check`", path.name)
        for key, content in reading.media.items():
            if not self._spool:
                self._spool = TemporaryFile()  # noqa: SIM115
                finalize(self, self._spool.close)
            self._places[key] = self._spool.tell(), self._spool.write(content)
        if reading.cards:
            self.decks.setdefault(path.stem, {}).update({card.id: card for card in reading.cards})
