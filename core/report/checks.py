"""What was checked, and which failed checks the user overruled."""

from __future__ import annotations

from ..checks import CHECKS, Checked
from ..messages import tr
from .blocks import Section, bullets, callout, paragraph
from .json_values import Json
from .markup import Content, Element
from .tables import table


def overruled_box(checked: Checked) -> Element | None:
    """It opens the report, since every figure below depends on it."""
    if not checked.accepted:
        return None
    failures = (
        paragraph(Element("strong", [Element("code", name), ":"]), evidence)
        for name, evidence in checked.accepted.items()
    )
    return callout(tr("Failed checks were overruled, so these figures may be wrong"), bullets(failures))


def checks_section(checked: Checked) -> Section | None:
    rows: list[list[Content]] = [
        [
            Element("code", name),
            check.shows,
            tr("Passed") if name in checked.passed else Element("strong", tr("Failed, and overruled")),
        ]
        for name, check in CHECKS.items()
        if name in checked.passed or name in checked.accepted
    ]
    content = [
        table([tr("Check"), tr("What should hold"), tr("Result")], rows, text_columns=3),
        paragraph(tr("A check is not listed if the inputs do not allow it."), style="note"),
    ]
    return Section("checks", tr("Checks"), content) if rows else None


def checks_json(checked: Checked) -> Json:
    return {"accepted": list(checked.accepted), "checks_passed": list(checked.passed)}
