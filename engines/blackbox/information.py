"""Which ray says most about a set of layouts."""

from hashlib import shake_128

import numpy as np

from engines.blackbox.layouts import Layouts
from engines.blackbox.tracer import Masks, tracer

SAMPLE = 2_000


def most_telling(layouts: Layouts, ports: list[int]) -> int | None:
    """Return the port whose outcome has most entropy, or None if each has just one outcome."""
    if not ports or len(layouts) < 2:
        return None
    port = _most_telling(layouts, _sample(layouts), ports)
    if port is None and len(layouts) > SAMPLE:
        # Agreement in a sample proves nothing, so compare every layout with the first.
        for first in range(1, len(layouts), SAMPLE):
            indices = np.r_[0, first : min(first + SAMPLE, len(layouts))]
            if port := _most_telling(layouts, layouts.take(indices), ports):
                break
    return port


def _sample(layouts: Layouts) -> Masks:
    """Return all the layouts if they are few, else one from each of SAMPLE equal stretches."""
    size = len(layouts)
    if size <= SAMPLE:
        return layouts.take(np.arange(size))
    jitter = np.frombuffer(shake_128(b"sample").digest(4 * SAMPLE), "<u4")
    bounds = np.arange(SAMPLE + 1) * size // SAMPLE
    return layouts.take(bounds[:-1] + jitter % np.diff(bounds))


def _most_telling(layouts: Layouts, sample: Masks, ports: list[int]) -> int | None:
    kinds = len(layouts.board.ports) + 1
    ends = tracer(layouts.board).ends(sample, ports)
    counts = np.array([np.bincount(row, minlength=kinds) for row in ends])
    # The least sum of n log n is the most entropy. Rounding lets ties go to the first port.
    sameness = (counts * np.log2(np.maximum(counts, 1))).sum(axis=1).round(6)
    best = int(sameness.argmin())
    return ports[best] if counts[best].max() < len(sample) else None
