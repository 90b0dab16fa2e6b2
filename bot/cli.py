"""The `facedown` command. Each subcommand imports what it needs, so that `--help` is quick."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bot import __version__

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
deck = typer.Typer(no_args_is_help=True, help="Work with deck files.")
app.add_typer(deck, name="deck")


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"facedown {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Host Pensum and Black Box+ in Discord, Telegram or this terminal."""


@app.command()
def run() -> None:
    """Run the bot on each platform that has a token.

    Settings come from the environment or .env: DISCORD_TOKEN, TELEGRAM_TOKEN, FACEDOWN_DB,
    FACEDOWN_DECKS, TELEGRAM_API_URL, FACEDOWN_METRICS and FACEDOWN_LOG.
    """
    _exit_on_signal()
    with _explained():
        from bot.program import lifetime, logs, platforms, tuning
        from bot.settings import Settings

        tuning.before_imports()
        settings = Settings.read()
        logs.start(settings.facedown_log, settings.tokens)
        adapters = platforms.platforms(settings)
        from bot.program.running import serve

        tuning.after_imports()
        lifetime.run_until_signal(serve(settings, adapters))


@app.command()
def play(
    db: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Keep the games here, to go on later."),
    ] = None,
    lang: Annotated[str | None, typer.Option(metavar="CODE", help="Such as da or de.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Deal the same each time.")] = None,
    pictures: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", file_okay=False, help="Save the pictures here."),
    ] = None,
) -> None:
    """Play in this terminal, with no token.

    It reads chat commands from standard input until that ends.
    """
    _exit_on_signal()
    with _explained():
        from bot.chat.language import LANGUAGES, supported
        from bot.program import lifetime, logs, playing
        from bot.settings import DeckSettings

        if lang and not supported(lang):
            _fail(f"--lang must be one of: {', '.join(LANGUAGES)}.")
        if sys.stdin is None:
            _fail("Standard input is closed, so there is nothing to play.")
        logs.start()
        decks = DeckSettings.read().facedown_decks
        lifetime.run_until_signal(playing.play(db, decks, pictures, supported(lang), seed))


@app.command()
def doctor() -> None:
    """Check the settings, tokens, database and decks."""
    import asyncio

    from bot.program.doctor import examine

    async def report() -> bool:
        failed = False
        async for finding in examine():
            typer.echo(f"{finding.verdict:<6}" + finding.text.replace("\n", "\n      "))
            failed |= finding.verdict == "FAIL"
        return failed

    raise typer.Exit(int(asyncio.run(report())))


@app.command()
def health() -> None:
    """Exit with 0 if the bot is running, and not stuck."""
    with _explained():
        from bot.program.health import health
        from bot.settings import DatabaseSettings

        state = health(DatabaseSettings.read().facedown_db)
    typer.echo(state.report)
    raise typer.Exit(0 if state.alive else 1)


@app.command()
def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")]) -> None:
    """Copy the database, even while the bot runs."""
    import sqlite3

    with _explained():
        from bot.settings import DatabaseSettings
        from bot.store.database import back_up

        path = DatabaseSettings.read().facedown_db
    if not os.access(path, os.R_OK):
        _fail(f"There is no database that this user can read at {path} (FACEDOWN_DB).")
    try:
        back_up(path, file)
    except FileExistsError:
        _fail(f"{file} exists already. Give the backup a new name.")
    except OSError as error:
        _fail(f"Cannot write {file}: {error.strerror}.")
    except sqlite3.Error as error:
        _fail(f"Cannot copy {path} to {file}: {error}.")
    typer.echo(f"Copied {path} to {file}.")


@deck.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The deck file.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the cards as JSON.")] = False,
) -> None:
    """Read a deck file as the bot would, and list its problems."""
    from bot.games.pensum.deckfiles.check import check

    check(file, as_json)


def _exit_on_signal() -> None:
    """For the time that the imports take. After that, the event loop handles signals."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit(0))


@contextmanager
def _explained() -> Iterator[None]:
    """What the operator can mend is said in a line, without a traceback."""
    from bot.chat.platform import CannotStart
    from bot.settings import BadSettings
    from bot.store.database import CannotOpen

    try:
        yield
    except (BadSettings, CannotOpen, CannotStart) as problem:
        _fail("\n".join(problem.args))


def _fail(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(1)
