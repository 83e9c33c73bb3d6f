"""A sample as the plot file of Collect Earth Online."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...errors import InputError
from ...geodata.lookup import Points
from ...messages import Problem

_LARGEST_ID = 2**31 - 1
_MOST_PLOTS = 5000


def plot_count_warnings(plots: int) -> list[Problem]:
    too_many = Problem(
        "too_many_plots",
        "Collect Earth Online takes at most {limit:,} plots in a project, and OUTPUT_CEO has {plots:,}. "
        "Split its rows among several projects, and give all their exports to Merge labels.",
        limit=_MOST_PLOTS,
        plots=plots,
    )
    return [too_many] if plots > _MOST_PLOTS else []


def plot_file_text(points: Points, ids: Sequence[int | str]) -> str:
    if not points.crs:
        raise InputError(
            "plots_need_crs", "OUTPUT_CEO needs degrees, but the sample has no CRS. Set SAMPLE_CRS."
        )
    if not all(isinstance(unit, int) and abs(unit) <= _LARGEST_ID for unit in ids):
        raise InputError(
            "plots_need_whole_ids",
            "Collect Earth Online needs whole numbers up to {limit:,} as ids, and unit_id holds others. "
            "Rename that field, and the units get new ids.",
            limit=_LARGEST_ID,
        )
    degrees = points.to("EPSG:4326")
    if not (np.abs(degrees.y) <= 90).all():
        raise InputError(
            "units_off_earth", "Some units lie off the Earth. Check the sample's CRS, or set SAMPLE_CRS."
        )
    plots = zip(((degrees.x + 180) % 360 - 180).tolist(), degrees.y.tolist(), ids)
    return "LON,LAT,PLOTID\n" + "".join(f"{lon:.8f},{lat:.8f},{unit}\n" for lon, lat, unit in plots)
