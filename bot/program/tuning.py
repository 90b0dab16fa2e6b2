"""The process's settings for a bot that runs for months in little memory, and answers at once."""

import asyncio
import ctypes
import gc
import os
import platform
import sys

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
MIB = 2**20
TRIMS_APART = 0.5
TRIMS_A_COLLECTION = 40

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def before_imports() -> None:
    # python-telegram-bot imports httpx, which would load Rich and Pygments for its command line.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's, which the solver never uses.
    if _glibc:
        # Left alone, each thread keeps a heap as large as the most that it ever needed.
        _glibc.mallopt(M_ARENA_MAX, 1)
        # A canvas stays below both, as fresh pages would add a millisecond to each picture.
        _glibc.mallopt(M_MMAP_THRESHOLD, MIB)
        _glibc.mallopt(M_TRIM_THRESHOLD, 2 * MIB)


def after_imports() -> None:
    # The loop gives up the GIL at every socket and query, and while a hint or an upload is being
    # worked on, it waits this long to get it back each time. The default is 5 ms.
    sys.setswitchinterval(0.0002)
    # Modules are never garbage, and walking them all would stall each full collection.
    gc.collect()
    gc.freeze()
    # Full collections are left to `keep_tidy`, or one large upload would set off half a dozen.
    gc.set_threshold(2000, 10, 1000)


def keep_tidy(turn: int = 1) -> None:
    """From now on, free old garbage and the holes that the solver's arrays leave in the heap."""
    if turn % TRIMS_A_COLLECTION == 0:
        gc.collect()
    if _glibc:
        _glibc.malloc_trim(0)
    asyncio.get_running_loop().call_later(TRIMS_APART, keep_tidy, turn + 1)
