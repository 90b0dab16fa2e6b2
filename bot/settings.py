"""The operator's settings, from the environment or else from `.env` in the working folder."""

import os
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, SettingsConfigDict

LOOPBACK = "127.0.0.1"


class BadSettings(Exception):
    """Each argument is a line that names a setting and says how to mend it."""


def _expanded(path: Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for an unknown user)


def _folder(path: Path) -> Path:
    if not (os.access(path, os.R_OK | os.X_OK) and path.is_dir()):
        raise ValueError(f"must be a folder of decks that this user can read, and {path} is not")
    return path


def _file(path: Path) -> Path:
    if os.path.isdir(path):  # noqa: PTH112 (Path's own raises where it may not look)
        raise ValueError(f"must be a file, such as {path / 'facedown.db'}, and not a folder")
    return path


def _server(url: str) -> str:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or any(sign in "?#" or sign.isspace() for sign in url):
        raise ValueError("must be the root of a Bot API server, such as http://127.0.0.1:8081")
    return url.rstrip("/")


def _address(typed: str) -> tuple[str, int]:
    host, _, port = typed.rpartition(":")
    if not (port.isdecimal() and len(port) <= 5 and 0 < int(port) <= 65535):
        raise ValueError("must be a port, such as 9464, or an address, such as 0.0.0.0:9464")
    return host.strip("[]") or LOOPBACK, int(port)


def _level(typed: str) -> str:
    if typed.upper() not in ("INFO", "WARNING", "ERROR"):
        raise ValueError("must be info, warning or error")
    return typed.upper()


UserPath = Annotated[Path, AfterValidator(_expanded)]


class _Source(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        enable_decoding=False,
        extra="ignore",
        validate_default=False,
    )

    @field_validator("*", mode="before")
    @classmethod
    def _as_meant(cls, value: object) -> object:
        """Docker's `--env-file` passes spaces and quotes on as part of the value."""
        if isinstance(value, str) and not (value := value.strip().strip("\"'").strip()):
            raise PydanticUseDefault
        return value

    @classmethod
    def read(cls) -> Self:
        settings, problems = cls.read_what_is_sound()
        if problems:
            raise BadSettings(*problems.values())
        return settings

    @classmethod
    def read_what_is_sound(cls) -> tuple[Self, dict[str, str]]:
        """A bad setting is left at its default, and has a line under its name that says why."""
        problems: dict[str, str] = {}
        blanked: dict[str, Any] = {}
        while True:
            try:
                return cls(**blanked), problems
            except ValidationError as error:
                for each in error.errors():
                    name, why = str(each["loc"][0]), each.get("ctx", {}).get("error", each["msg"])
                    problems[name], blanked[name] = f"{name.upper()} {why}.", ""
            except (OSError, UnicodeError):
                if ".env" in problems:
                    raise
                problems[".env"] = "Cannot read .env. Make it a UTF-8 file that this user may read."
                blanked["_env_file"] = None


class DatabaseSettings(_Source):
    facedown_db: Annotated[UserPath, AfterValidator(_file)] = Field(
        default_factory=lambda: user_data_path("facedown", appauthor=False) / "facedown.db"
    )


class DeckSettings(_Source):
    facedown_decks: Annotated[UserPath, AfterValidator(_folder)] | None = None


class Settings(DatabaseSettings, DeckSettings):
    """All that the bot needs. A command that needs less reads only that part."""

    discord_token: str = Field(default="", repr=False)
    telegram_token: str = Field(default="", repr=False)
    telegram_api_url: Annotated[str, AfterValidator(_server)] | None = None
    facedown_metrics: Annotated[tuple[str, int], BeforeValidator(_address)] | None = None
    facedown_log: Annotated[str, AfterValidator(_level)] = "INFO"

    @property
    def tokens(self) -> list[str]:
        return [token for token in (self.discord_token, self.telegram_token) if token]
