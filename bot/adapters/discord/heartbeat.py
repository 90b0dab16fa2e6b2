"""Tells a quiet gateway from a dead one, which discord.py takes a minute to do."""

from contextlib import suppress
from time import perf_counter

import discord

from bot.adapters.discord.faults import FAILURES

JUST_NOW = 0.1
"""Seconds. No word could be newer than a deadline that the clock has yet to leave behind."""


async def heard_within(client: discord.AutoShardedClient, seconds: float) -> bool:
    """Whether each shard has had word in that time. A silent one is sent an extra heartbeat."""
    since, heard = perf_counter() - max(seconds, JUST_NOW), True
    for shard in client.shards:
        gateway = client._get_websocket(shard_id=shard)
        heart = gateway._keep_alive
        if heart and heart._last_recv >= since:
            continue
        heard = False
        if heart and heart._last_send < since:
            with suppress(*FAILURES, discord.ConnectionClosed):  # It is being reconnected.
                await gateway.send_as_json(heart.beat())
    return heard
