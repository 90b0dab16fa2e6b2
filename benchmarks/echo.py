"""The baseline: a plain bot that answers /ray with a ready picture, and does nothing else.

python -m benchmarks.echo telegram|discord URL TOKEN PICTURE
"""

import sys
from io import BytesIO
from pathlib import Path


def on_telegram(url: str, token: str, picture: bytes) -> None:
    from telegram.ext import Application, CommandHandler

    async def ray(update, _context):
        await update.effective_chat.send_photo(picture)

    application = Application.builder().token(token).base_url(f"{url}/bot").build()
    application.add_handler(CommandHandler("ray", ray))
    application.run_polling()


def on_discord(url: str, token: str, picture: bytes) -> None:
    import discord

    from tests.support.discord_launcher import point_at

    point_at(url)
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command(description="Send a picture")
    async def ray(interaction: discord.Interaction, port: str) -> None:
        await interaction.response.send_message(file=discord.File(BytesIO(picture), "board.png"))

    @client.event
    async def setup_hook() -> None:
        await tree.sync()

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    client.run(token, log_handler=None)


if __name__ == "__main__":
    platform, url, token, picture = sys.argv[1:]
    run = {"telegram": on_telegram, "discord": on_discord}[platform]
    run(url, token, Path(picture).read_bytes())
