import subprocess
import sys

from tests.program.conftest import ROOT

SCRIPT = """
import discord, telegram
from bot.program import tuning
from engines.blackbox import Solver

method = discord.Client.connect
doc = method.__doc__
tuning.after_imports()
assert doc and doc not in (method.__doc__, *method.__code__.co_consts)
assert telegram.Bot.__doc__ is None
assert Solver.__doc__
"""


def test_only_the_libraries_lose_their_docstrings():
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, check=True)
