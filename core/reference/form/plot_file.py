"""A sample as the plot file of Collect Earth Online."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...errors import InputError
from ...geodata.lookup import Points


def plot_file_text(points: Points, ids: Sequence[int | str]) -> str:
    if not points.crs:
        raise InputError(
            "plots_need_crs", "OUTPUT_CEO needs degrees, but the sample has no CRS. Set SAMPLE_CRS."
        )
    if not isinstance(ids[0], int):
        raise InputError(
            "plots_need_whole_ids",
            "Collect Earth Online needs whole numbers as ids, and unit_id holds others. Rename that "
            "field, and the units get new ids.",
        )
    degrees = points.to("EPSG:4326")
    if not (np.abs(degrees.y) <= 90).all():
        raise InputError(
            "units_off_earth", "Some units lie off the Earth. Check the sample's CRS, or set SAMPLE_CRS."
        )
    plots = zip(((degrees.x + 180) % 360 - 180).tolist(), degrees.y.tolist(), ids)
    return "LON,LAT,PLOTID\n" + "".join(f"{lon:.8f},{lat:.8f},{unit}\n" for lon, lat, unit in plots)
