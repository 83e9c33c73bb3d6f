"""A COG on a server that adds 30 ms to each request. With --size 20000 it outgrows GDAL's own cache"""

import os
from dataclasses import replace

from qgis.core import QgsProcessingException

from ...support.server import serving
from .. import inputs, kinds, rows, workloads
from ..routes import Call, through_processing

DELAY, UNITS = 0.03, 900


def measure(bench):
    os.environ["no_proxy"] = "127.0.0.1"
    bench, cog = replace(bench, repeats=1), kinds.stored(bench.map, "COG")
    sample = str(inputs.sample(bench.size, UNITS, bench.seed, 7))
    calls = {
        "classareas": (workloads.class_areas(cog).call, 1.1),
        "estimate": (Call("mapassay:estimate", {"SAMPLE": sample}, workloads.TABLE), 1.1),
        # Its units lie in nearly every block, and those are read again.
        "drawsample": (workloads.draw_sample(cog, UNITS).call, 2.1),
    }
    for name, (call, limit) in calls.items():
        with serving(cog, DELAY) as server:
            seconds, sent = through_processing(bench, call.on(MAP=server.url)), server.share_sent()
            traffic = f"{sent:.2f}x, {server.requests()} requests"
            yield rows.Row(name, f"{seconds:.2f} s", traffic, f"at most {limit}x", sent <= limit)
    with serving(cog, DELAY, "error", failing=10**6) as server:
        try:
            through_processing(bench, calls["classareas"][0].on(MAP=server.url))
            refused = False
        except QgsProcessingException:
            refused = True
    yield rows.Row("the server fails midway", "an error" if refused else "a count", "", "an error", refused)
