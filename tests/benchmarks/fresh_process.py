"""Figures that only a QGIS which has done nothing else can give.

python -m mapassay.tests.benchmarks.fresh_process [ALGORITHM PARAMETERS_AS_JSON]
"""

import json
import re
import sys
import time
from pathlib import Path
from unittest.mock import patch

from . import session

# Each thread holds its own windows, so memory is measured as on a large machine.
THREADS = 64


def megabytes(counter):
    # Not getrusage: its peak starts from that of the parent process.
    kibibytes = re.search(rf"{counter}:\s+(\d+)", Path("/proc/self/status").read_text())[1]
    return int(kibibytes) * 1024 / 1e6


def main(algorithm=None, parameters="{}"):
    with session.qgis():
        import processing

        idle = megabytes("VmRSS")
        start = time.perf_counter()
        with session.plugin():
            load_seconds = time.perf_counter() - start
            if algorithm:
                with patch("mapassay.algorithms.bridge.compat.thread_limit", return_value=THREADS):
                    processing.run(algorithm, json.loads(parameters))
            print(json.dumps({"load_seconds": load_seconds, "peak_mb": megabytes("VmHWM") - idle}))


if __name__ == "__main__":
    main(*sys.argv[1:])
