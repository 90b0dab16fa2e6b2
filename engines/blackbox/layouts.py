"""A set of layouts, held as families so that millions fit in a few thousand rows.

A family says of some cells whether they hold an atom. Its other atoms may be in any of its open
cells, so its size is a binomial coefficient. No layout is in two families.
"""

from dataclasses import dataclass
from functools import cached_property
from math import comb
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engines.blackbox.board import Board
from engines.blackbox.tracer import Masks, Numbers, tracer

Families = tuple[Masks, Masks, Numbers]  # Placed cells, open cells and the state of a ray.

BATCH = 6_000  # Families at a time. Each may start two dozen more, and this bounds the memory.

# CHOOSE[atoms, cells]
CHOOSE = np.array([[comb(cells, atoms) for cells in range(65)] for atoms in range(65)], np.int64)


@dataclass(frozen=True, eq=False)
class Layouts:
    board: Board
    atoms: int
    placed: Masks
    open: Masks

    @classmethod
    def every(cls, board: Board, atoms: int, occupied: int, empty: int) -> Self:
        """Return the layouts with atoms in all of `occupied` and none of `empty`."""
        families = 0 if occupied & empty or occupied.bit_count() > atoms else 1
        undecided = board.mask(board.cells) & ~(occupied | empty)
        placed, open_ = (np.full(families, mask, np.uint64) for mask in (occupied, undecided))
        return cls(board, atoms, placed, open_)

    def where(self, port: int, end: int) -> "Layouts":
        """Return those in which the ray from `port` stops at `end`.

        The ray is followed through each family as if its open cells were empty. Each open cell
        that it sees on the way starts a new family, in which that cell is the first with an atom.
        """
        rays = tracer(self.board)
        kept = [(self.placed[:0], self.open[:0])]
        pile = [(self.placed, self.open, np.full(len(self.placed), self.board.start(port)))]
        while pile:
            placed, open_, states = pile.pop()
            if len(states) > BATCH:
                pile.append((placed[BATCH:], open_[BATCH:], states[BATCH:]))
                placed, open_, states = placed[:BATCH], open_[:BATCH], states[:BATCH]
            places = rays.run(placed, states)
            after = rays.turn(placed, places)
            met = open_ & rays.seen(places)
            unmet = open_ ^ met

            arrived = (after == end).nonzero()[0]
            kept.append((placed.take(arrived), unmet.take(arrived)))
            going = (after > len(self.board.ports)).nonzero()[0]
            placed, open_, states = _joined(
                (placed.take(going), unmet.take(going), after.take(going)),
                self._branches(placed, open_, states, met),
            )
            if len(states):
                pile.append((placed, open_, states))
        placed, open_ = (np.concatenate(column) for column in zip(*kept, strict=True))
        return Layouts(self.board, self.atoms, placed, open_)

    def __len__(self) -> int:
        return int(self._firsts[-1])

    def take(self, indices: Numbers) -> Masks:
        """Return the layouts at these positions in the set."""
        family = self._firsts.searchsorted(indices, side="right") - 1
        rank = indices - self._firsts[family]
        layouts, open_ = self.placed[family], self.open[family]
        spare = self.atoms - np.bitwise_count(layouts)
        # The combinatorial number system turns a rank into a choice of open cells.
        for atoms in range(spare.max(initial=0), 0, -1):
            rows = (spare >= atoms).nonzero()[0]
            nth = CHOOSE[atoms].searchsorted(rank[rows], side="right") - 1
            rank[rows] -= CHOOSE[atoms, nth]
            layouts[rows] |= _nth_bit(open_[rows], nth)
        return layouts

    def tally(self) -> list[int]:
        """Return how many of the layouts have an atom in each cell."""
        tally = np.zeros(64)
        for first in range(0, len(self.placed), BATCH):
            placed, open_ = self.placed[first : first + BATCH], self.open[first : first + BATCH]
            spare, cells = self._choices(placed, open_)
            sizes = CHOOSE[spare, cells]
            shares = sizes * spare // np.maximum(cells, 1)
            tally += _count_bits(placed, sizes) + _count_bits(open_, shares)
        return [int(layouts) for layouts in tally[: len(self.board.cells)]]

    def _branches(self, placed: Masks, open_: Masks, states: Numbers, met: Masks) -> Families:
        """Return a new family for each open cell that was met, with its ray where it was."""
        rays = tracer(self.board)
        parents = ((met != 0) & (np.bitwise_count(placed) < self.atoms)).nonzero()[0]
        found = rays.looks.take(states.take(parents), axis=0)
        found &= met.take(parents)[:, None]  # In place, as this is the largest array by far.
        spots = (found != 0).ravel().nonzero()[0]
        atom = found.take(spots)
        del found
        rows, columns = np.divmod(spots, rays.looks.shape[1])
        parents = parents.take(rows)
        del spots, rows
        starts = states.take(parents)
        decided = atom | rays.before.take(starts * rays.looks.shape[1] + columns)
        return placed.take(parents) | atom, open_.take(parents) & ~decided, starts

    def _choices(self, placed: Masks, open_: Masks) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """Return each family's atoms yet to place, and its number of cells for them."""
        return self.atoms - np.bitwise_count(placed), np.bitwise_count(open_)

    @cached_property
    def _firsts(self) -> NDArray[np.int64]:
        """The position of each family's first layout, and then the size of the set."""
        sizes = CHOOSE[self._choices(self.placed, self.open)]
        return np.concatenate(([0], sizes.cumsum(out=sizes)))


def _joined(some: Families, more: Families) -> Families:
    placed, open_, states = zip(some, more, strict=True)
    return np.concatenate(placed), np.concatenate(open_), np.concatenate(states)


def _nth_bit(masks: Masks, nth: Numbers) -> Masks:
    bits = np.ones_like(masks)
    for stride in (32, 16, 8, 4, 2, 1):
        higher = bits << np.uint64(stride)
        bits = np.where(np.bitwise_count(masks & (higher - np.uint64(1))) <= nth, higher, bits)
    return bits


def _count_bits(masks: Masks, weights: NDArray[np.int64]) -> NDArray[np.float64]:
    """Return the total weight of the masks that have each of the 64 bits."""
    has_bit = np.arange(256) >> np.arange(8)[:, None] & 1
    octets = masks.astype("<u8").view(np.uint8).reshape(-1, 8).T
    totals = [(has_bit * np.bincount(octet, weights, 256)).sum(axis=1) for octet in octets]
    return np.concatenate(totals)
