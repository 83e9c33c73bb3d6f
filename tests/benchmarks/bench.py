"""What every job is given: the options, the inputs and a stopwatch."""

from __future__ import annotations

import itertools
import shutil
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path

from . import rasters


@dataclass(frozen=True)
class Bench:
    size: int
    seed: int
    repeats: int
    algorithms: tuple[str, ...]
    ready_map: Path | None
    scratch: Path
    _serial: itertools.count = field(default_factory=itertools.count)

    @property
    def map(self):
        return self.ready_map or rasters.land_cover(self.size, self.seed)

    def new_path(self, suffix):
        (self.scratch / "outputs").mkdir(exist_ok=True)
        return self.scratch / "outputs" / f"output_{next(self._serial)}{suffix}"

    def remove_outputs(self):
        shutil.rmtree(self.scratch / "outputs", ignore_errors=True)

    def seconds(self, action):
        """The best time of several, since other work on the machine only ever adds to it."""
        times = []
        for _ in range(self.repeats):
            start = time.perf_counter()
            action()
            times.append(time.perf_counter() - start)
        return min(times)

    def net_seconds(self, command, idle_command, env=None):
        """A program's time less that of its start-up. Noise can make a short job's zero."""
        whole = self.seconds(lambda: run_program(command, env))
        return max(whole - self.seconds(lambda: run_program(idle_command, env)), 0)


def run_program(command, env=None):
    arguments = [str(argument) for argument in command]
    process = subprocess.run(arguments, capture_output=True, check=False, env=env, text=True)
    if process.returncode != 0:
        raise SystemExit(f"{' '.join(arguments)} failed:\n{process.stderr}")
    return process.stdout
