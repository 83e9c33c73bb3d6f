"""A sample's design in JSON. Keys are never translated."""

from __future__ import annotations

from dataclasses import asdict

from ...messages import Language
from ...report.json_values import Json, basis_json, plain, plain_count, plain_counts
from ..summary import DesignSummary


def design_json(design: DesignSummary, language: Language) -> Json:
    strata = {
        stratum.key: {
            "name": stratum.name,
            "share": plain(stratum.share),
            "pixels": plain_count(stratum.pixels),
            "area_ha": plain(stratum.area_ha),
            "units": int(stratum.units),
            "excluded": plain_counts(stratum.excluded),
        }
        for stratum in design.strata
    }
    return {
        "kind": design.kind,
        "source": language.text(design.source),
        "strata_are_map_classes": bool(design.strata_are_map_classes),
        "systematic": design.systematic,
        "spread": design.spread,
        "neighbour_variance": design.neighbour_variance,
        "uncovered": design.uncovered and asdict(design.uncovered),
        "fpc": bool(design.fpc),
        "sample_seed": plain_count(design.sample_seed),
        "area_basis": basis_json(design.basis) if design.basis else None,
        "skipped": list(design.skipped),
        "clusters": plain_count(design.clusters),
        "unequal_areas": bool(design.unequal_areas),
        "weighted": design.weighted,
        "fractional": bool(design.fractional),
        "strata": strata,
    }
