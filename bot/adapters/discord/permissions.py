"""What the bot needs to be allowed in a server."""

import discord

VIEW = "View Channel"
SEND = "Send Messages"
SEND_IN_THREADS = "Send Messages in Threads"
ATTACH = "Attach Files"

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)


def missing(allowed: discord.Permissions, *, thread: bool) -> list[str]:
    """What posting in a channel or thread takes and `allowed` lacks."""
    may_send = allowed.send_messages_in_threads if thread else allowed.send_messages
    needs = {
        VIEW: allowed.view_channel,
        SEND_IN_THREADS if thread else SEND: may_send,
        ATTACH: allowed.attach_files,
    }
    return [name for name, granted in needs.items() if not granted]


def missing_in(client: discord.Client, channel_id: int) -> list[str]:
    """Why Discord refused a post there. Its refusal names nothing."""
    channel = client.get_channel(channel_id)
    thread = isinstance(channel, discord.Thread)
    known = channel.parent if isinstance(channel, discord.Thread) else channel
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and known:
        lacking = missing(channel.permissions_for(channel.guild.me), thread=thread)
        if lacking:
            return lacking
    # An archived thread is not in the cache, so all that can be said is what posting takes.
    return [VIEW, SEND, SEND_IN_THREADS, ATTACH]
