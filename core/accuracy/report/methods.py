"""The sources of the measures that every error matrix gets."""

from __future__ import annotations

from ...messages import tr
from ...report import references as works
from ...report.methods import Cited


def agreement_measures() -> Cited:
    return Cited(
        tr(
            "Disagreement was split into quantity and allocation (Pontius and Millones 2011), and "
            "allocation into exchange and shift (Pontius and Santacruz 2014). Kappa is described in the "
            "terms of Landis and Koch (1977)."
        ),
        [works.PONTIUS_MILLONES_2011, works.PONTIUS_SANTACRUZ_2014, works.LANDIS_KOCH_1977],
    )
