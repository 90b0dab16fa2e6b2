"""The C heap, in which large arrays leave holes that still count as the bot's memory."""

import ctypes
import platform

GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def trim() -> None:
    if GLIBC:
        GLIBC.malloc_trim(0)
