"""Choosing the best patches that keep apart, from more of them than memory holds."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from .patch_table import Patches
from .spacing import GroundSpacing

_MOST_LISTED = 100_000


@dataclass(frozen=True)
class SiteChoice:
    count: int
    groups: int  # the classes that take turns, or 1 if they do not
    spacing: GroundSpacing | None
    most_listed: int = _MOST_LISTED

    def choose(self, find: Callable[[], Iterable[Patches]]) -> Patches:
        """In order of rank. `find` gives all patches, and is called again if a shortlist runs out."""
        sites, wanted = Patches.none(), np.ones(self.groups, bool)
        while sites.size < self.count and wanted.any():
            length = max(self.most_listed // int(wanted.sum()), 1)
            length = length if self.spacing else min(length, self.count)
            listed, has_more = self._shortlist(find(), sites, length)
            picks = np.fromiter(self._picks(listed, has_more, sites), np.intp)
            sites = Patches.stacked([sites, listed.select(picks)])
            wanted = np.bincount(self._group(listed), minlength=self.groups) > 0
            if not has_more.any():
                break
        return sites

    def _group(self, patches: Patches) -> np.ndarray:
        return patches.class_index if self.groups > 1 else np.zeros(patches.size, np.int64)

    def _shortlist(self, found: Iterable[Patches], sites: Patches, length: int) -> tuple[Patches, np.ndarray]:
        """The best free patches, by group and then by rank, and which groups have more."""
        tree = self.spacing.tree(sites.place) if self.spacing and sites.size else None
        # The best patch that each group has had to drop.
        doubt, place = np.full(self.groups, -1, np.int64), np.zeros(self.groups, np.int64)

        def trimmed(parts: list[Patches]) -> Patches:
            patches = Patches.stacked(parts)
            patches = patches.select(np.lexsort((patches.place, -patches.doubt, self._group(patches))))
            group = self._group(patches)
            position = np.arange(patches.size) - np.searchsorted(group, group)
            cut = position == length
            doubt[group[cut]], place[group[cut]] = patches.doubt[cut], patches.place[cut]
            return patches.select(position < length)

        kept, waiting = [Patches.none()], 0
        for patches in found:
            group = self._group(patches)
            floor = doubt[group]
            free = patches.select(
                (patches.doubt > floor) | ((patches.doubt == floor) & (patches.place < place[group]))
            )
            if self.spacing and tree is not None:
                kept.append(free.select(self.spacing.is_clear(free.place, tree)))
            else:
                kept.append(free.select(~np.isin(free.place, sites.place)))
            waiting += kept[-1].size + 1
            if waiting > self.most_listed:
                kept, waiting = [trimmed(kept)], 0
        return trimmed(kept), doubt >= 0

    def _picks(self, listed: Patches, has_more: np.ndarray, sites: Patches) -> Iterator[int]:
        """Ends early when it is the turn of a group whose next patch is not on the list."""
        bounds = np.searchsorted(self._group(listed), np.arange(self.groups + 1)).tolist()
        taken = np.bincount(self._group(sites), minlength=self.groups).tolist()
        blocked = np.zeros(listed.size, bool)
        if self.spacing and listed.size:
            tree = self.spacing.tree(listed.place)
        # A heap by sites taken, doubt and place, so that the group with the fewest sites is next.
        turns: list[tuple[int, int, int, int, int]] = []

        def queue(group: int, row: int) -> None:
            if row < bounds[group + 1]:
                entry = taken[group], -int(listed.doubt[row]), int(listed.place[row]), group, row
                heapq.heappush(turns, entry)
            elif has_more[group]:
                # What is not listed ranks just after the group's last entry, at best.
                entry = taken[group], -int(listed.doubt[row - 1]), int(listed.place[row - 1]), group, -1
                heapq.heappush(turns, entry)

        for group in range(self.groups):
            queue(group, bounds[group])
        missing = self.count - sites.size
        while turns and missing:
            group, row = heapq.heappop(turns)[-2:]
            if row < 0:
                return
            if not blocked[row]:
                yield row
                taken[group] += 1
                missing -= 1
                if self.spacing:
                    blocked[tree.query_ball_point(tree.data[row], self.spacing.reach)] = True
            queue(group, row + 1)
