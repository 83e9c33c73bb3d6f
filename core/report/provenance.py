"""Inputs, seeds, versions and the command that repeats a run."""

from __future__ import annotations

from ..messages import tr
from .blocks import Section, captioned
from .markup import Content, Element
from .run import Run
from .tables import facts


def provenance_section(run: Run, sample_seed: int | None = None) -> Section:
    inputs = [(Element("code", name), value) for name, value in run.inputs.items()]
    # A seed is typed back in, so it takes no digit grouping.
    seeds = [(tr("Seed"), run.seed), (tr("Seed of the sample"), sample_seed)]
    record: list[tuple[Content, Content]] = [(label, str(seed)) for label, seed in seeds if seed is not None]
    if run.date:
        record.append((tr("Date"), run.date))
    record += run.versions.items()
    content = [
        captioned(tr("Inputs"), facts(inputs)) if inputs else None,
        captioned(tr("Run and versions"), facts(record), style="whole") if record else None,
        captioned(tr("Command that repeats it"), Element("pre", run.command), style="whole")
        if run.command
        else None,
    ]
    return Section("run", tr("Record of this run"), content)
