"""Discord's ids, as the rest of the bot knows them."""

PLATFORM = "discord"


def player(user_id: int) -> str:
    return f"{PLATFORM}:{user_id}"


def user_of(player: str) -> int | None:
    """Nothing for a player on another platform."""
    platform, _, user = player.partition(":")
    return int(user) if platform == PLATFORM else None
