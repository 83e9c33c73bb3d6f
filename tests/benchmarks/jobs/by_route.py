"""Every algorithm through processing.run, then in core, a model and qgis_process (net of its own start)"""

from .. import rows, workloads
from ..routes import in_core, through_model, through_processing, through_qgis_process
from .variants import standing


def measure(bench):
    for size, scale in (("small", workloads.SMALL), ("large", workloads.usual(bench.size))):
        makers = workloads.every_algorithm(scale, bench.seed)
        for name in bench.algorithms:
            job = makers[name]()
            direct, core, model, added = (
                route(bench, job.call)
                for route in (through_processing, in_core, through_model, through_qgis_process)
            )
            routes = f"core {core:6.3f}  model {model:6.3f}  qgis_process {added:6.3f}  "
            compared = "" if size == "small" else standing(bench, job, direct)[0]
            yield rows.Row(f"{name}, {size}", f"{direct:.3f} s", routes + compared)
