"""Whether the sample shows signs of other strata than those that the estimate uses."""

from __future__ import annotations

import re

import numpy as np

from ...messages import Problem
from ...strata import Strata
from ...survey.chance import unlike_share
from ...tables.table import Categories, folded
from ..units import Units

# Not "substrate", "strategy", "administrative" or "registration".
_STRATA_WORDS = re.compile("(?!(?<=sub)strate)strat(?!eg|i[ov])|страт(?!ег|ив)|分层")
_FEWEST_STRAYS, _NOTABLE_STRAYS = 3, 0.01
_NOTABLE_RATIO = 1.25


def strata_columns(units: Units) -> list[str]:
    return [header for header in units.table.columns if _STRATA_WORDS.search(folded(header))]


def splitting_column(units: Units, stratum: Categories, headers: list[str]) -> Problem | None:
    """A column that sorts the units of one stratum into several groups."""
    for header in headers:
        column = units.categories(header, "").caseless()
        filled = units.kept & ~column.where("")
        groups = len(column.select(filled).counts())
        # A column with a value for nearly every unit holds ids or measurements.
        if not 1 < groups <= filled.sum() / 2:
            continue
        cells, counts = np.unique(
            (stratum.index * len(column.keys) + column.index)[filled], return_counts=True
        )
        commonest = np.zeros(len(stratum.keys), np.int64)
        np.maximum.at(commonest, cells // len(column.keys), counts)
        strays = int(filled.sum() - commonest.sum())
        if strays >= max(_FEWEST_STRAYS, _NOTABLE_STRAYS * filled.sum()):
            return Problem(
                "other_column",
                "The column '{column}' looks as if it holds the strata of the draw, but it differs from the "
                "strata in use at {count:,} of {units:,} units. If the sample was drawn by it, name it in "
                "STRATUM_FIELD and give its sizes as STRATA_TABLE, or give the raster of those strata as "
                "STRATA.",
                column=header,
                count=strays,
                units=int(filled.sum()),
            )
    return None


def unlike_simple_sample(classes: Categories, sizes: Strata) -> Problem | None:
    """With equal chances, each class gets about its share of the units."""
    position = classes.positions(sizes.keys)
    counts = np.bincount(position[position >= 0], minlength=len(sizes.keys))
    total = int(counts.sum())
    unlike = np.ones(len(counts), bool)
    # On a grid of unequal cells, the equal chances may be those of pixels or of hectares.
    for size in (size for size in (sizes.pixels, sizes.area_ha) if size is not None):
        expected = total * size / size.sum()
        far = (counts > _NOTABLE_RATIO * expected) | (_NOTABLE_RATIO * counts < expected)
        unlike &= far & unlike_share(counts, total, size / size.sum())
    if not unlike.any():
        return None
    worst = int(np.argmax(np.where(unlike, (counts + 1) / (total * sizes.shares + 1), -1)))
    return Problem(
        "not_simple",
        "'{name}' covers {area:.1%} of the area but has {share:.1%} of the units, so this is not a simple "
        "random sample. If it was drawn by these classes, set DESIGN to stratified.",
        name=sizes.legend.name(sizes.keys[worst]),
        area=float(sizes.shares[worst]),
        share=int(counts[worst]) / total,
    )
