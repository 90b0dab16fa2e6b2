"""/ray to its picture, in a real process with 40 tables open, against an echo bot."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.figures import ms, percentile, row, verdict
from benchmarks.fronts import DiscordFront, TelegramFront, ask
from benchmarks.process import running

TABLES = 40
PAUSE = 0.04
"""Before each ray. With less, Facedown waits for Telegram's rate, which the echo bot ignores."""


async def run(folder: Path, quick: bool) -> None:
    for kind in (TelegramFront, DiscordFront):
        await compare(folder, kind, rays=3 if quick else 12)


async def compare(folder: Path, kind: type, rays: int) -> None:
    players = [f"Player{number}" for number in range(TABLES)]
    ports = {player: Random(player).sample(range(1, 33), rays + 1) for player in players}
    async with AsyncExitStack() as stack:
        ours, theirs = [await stack.enter_async_context(kind()) for _ in range(2)]
        launcher = running(folder, "tests.support.discord_launcher", ours.url, "run", env=ours.env)
        if kind is TelegramFront:
            launcher = running(folder, "bot", "run", env=ours.env)
        bot = await stack.enter_async_context(launcher)
        await ours.ready()
        for player in players:
            await ask(ours, player, "/blackbox opponent=solo")
            await asyncio.sleep(2 * PAUSE)
            seen, _ = await ask(ours, player, f"/ray {ports[player].pop()}")
            await asyncio.sleep(2 * PAUSE)

        (folder / "ready.png").write_bytes(seen.picture)
        echo = await stack.enter_async_context(
            running(folder, "benchmarks.echo", kind.name, theirs.url, theirs.token, "ready.png")
        )
        await theirs.ready()
        await ask(theirs, players[0], "/ray 1")

        samples = {ours: [], theirs: []}
        cpu = {ours: bot.cpu(), theirs: echo.cpu()}
        for player in players * rays:
            port = ports[player].pop()
            for front in samples:
                await asyncio.sleep(PAUSE)
                seen, seconds = await ask(front, player, f"/ray {port}")
                if not seen.picture:  # An earlier ray came out at that port.
                    break
                samples[front].append((seconds, len(seen.picture)))
        cpu = {ours: bot.cpu() - cpu[ours], theirs: echo.cpu() - cpu[theirs]}

    row(f"{kind.name.title()}, {len(samples[ours])} rays", "median", "p90", "CPU a ray", "picture")
    medians = []
    for name, front in (("Facedown", ours), ("Echo bot", theirs)):
        times, sizes = zip(*samples[front], strict=True)
        medians.append(median(times))
        size = f"{median(sizes) / 1000:.0f} kB"
        row(name, ms(median(times)), ms(percentile(times, 0.9)), ms(cpu[front] / len(times)), size)
    ratio = medians[0] / medians[1]
    verdict(f"at most 2.5x the echo bot ({ratio:.2f}x)", ratio <= 2.5)
