"""The `facedown` command. Each subcommand imports what it needs, so that `--help` is quick."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Host Pensum and Black Box+ in Discord, Telegram or this terminal."""


@app.command()
def run() -> None:
    """Run the bot on each platform that has a token."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit(0))
    with _explained():
        from bot.program import lifetime, logs, platforms
        from bot.settings import Settings

        settings = Settings.read()
        logs.start(settings.facedown_log, settings.tokens)
        adapters = platforms.platforms(settings)
        from bot.program.running import serve

        lifetime.run_until_signal(serve(settings, adapters))


@contextmanager
def _explained() -> Iterator[None]:
    """What the operator can mend is said in a line, without a traceback."""
    from bot.chat.platform import CannotStart
    from bot.settings import BadSettings
    from bot.store.database import CannotOpen

    try:
        yield
    except (BadSettings, CannotOpen, CannotStart) as problem:
        typer.echo("\n".join(problem.args), err=True)
        raise typer.Exit(1) from None
