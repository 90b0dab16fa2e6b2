import subprocess
import sys

from tests.program.conftest import ROOT

SCRIPT = """
import discord, telegram
from bot.program import tuning

method = discord.Client.close
doc = method.__doc__
tuning.after_imports()
assert doc and doc not in (method.__doc__, *method.__code__.co_consts)
assert telegram.Bot.__doc__ is None
assert tuning.keep_tidy.__doc__
"""


def test_only_the_libraries_lose_their_docstrings():
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, check=True)
