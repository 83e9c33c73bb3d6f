"""Stratified draw, with equal allocation"""

from .. import rasters, rows, workloads
from ..routes import TEMPORARY, Call, through_processing

LIMIT_BY_UNITS = {900: 3, 9000: 5}
DESTINATIONS = {"temporary layer": TEMPORARY, "GeoPackage": ".gpkg"}


def draw(bench, path, units, destination, design="stratified"):
    inputs = {"MAP": str(path), "DESIGN": design, "SIZE": units, "ALLOCATION": "equal", "SEED": bench.seed}
    return Call("mapassay:drawsample", inputs, {"OUTPUT": destination, "OUTPUT_HTML": ".html"})


def measure(bench):
    maps = {"": bench.map, "3-pixel class: ": rasters.land_cover_with_tiny_class(bench.size, bench.seed)}
    for prefix, path in maps.items():
        counting = through_processing(bench, workloads.class_areas(path).call)
        yield rows.timed(f"{prefix}class areas", counting)
        for units, limit in LIMIT_BY_UNITS.items():
            spread = through_processing(bench, draw(bench, path, units, ".gpkg", "spread"))
            yield rows.multiple(f"{prefix}{units:,} units, spread", spread, counting, "class areas", limit)
            for name, destination in DESTINATIONS.items():
                seconds = through_processing(bench, draw(bench, path, units, destination))
                yield rows.multiple(
                    f"{prefix}{units:,} units, {name}", seconds, counting, "class areas", limit
                )
