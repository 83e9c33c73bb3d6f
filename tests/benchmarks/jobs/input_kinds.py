"""Class areas and a draw of 2,000 units, by kind of input"""

from .. import kinds, peers, rows
from ..routes import TEMPORARY, Call, peak_memory, through_processing


def measure(bench):
    for kind in kinds.KINDS:
        inputs = kinds.inputs_of(kind, bench.size, bench.seed)
        areas = Call("mapassay:classareas", inputs, {"OUTPUT": TEMPORARY, "OUTPUT_HTML": ".html"})
        ours = through_processing(bench, areas)
        yield rows.multiple(kind, ours, peers.decoding(bench, inputs["MAP"]), "decoding")
        # The histogram ignores the mask and true areas, so it does less than we do.
        yield rows.peer("  gdalinfo -hist", peers.gdal_histogram(bench, inputs["MAP"]), ours, faster_by=2)
        draw = Call("mapassay:drawsample", {**inputs, "SIZE": 2000, "SEED": bench.seed}, {"OUTPUT": ".shp"})
        yield rows.multiple("  draw, to a Shapefile", through_processing(bench, draw), ours, "class areas")
        yield peak_memory(bench, draw, "  peak memory of the draw")
