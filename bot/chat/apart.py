"""Work in a process of its own. Python would never give back all the memory that it takes."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar

from bot.chat.language import speaking, spoken

Result = TypeVar("Result")


def apart(work: Callable[[], Result]) -> Result:
    """Return or raise what `work` does, in the language that is being spoken. This blocks."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        input=pickle.dumps((spoken(), work)),
        capture_output=True,
        check=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    outcome: Result | Exception = pickle.loads(done.stdout)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


if __name__ == "__main__":
    lang, work = pickle.load(sys.stdin.buffer)
    try:
        with speaking(lang):
            outcome = work()
    except Exception as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)
