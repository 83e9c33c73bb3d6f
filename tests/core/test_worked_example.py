"""The numbers that docs/worked-example.md works out by hand are those that the estimator gives."""

import re

from support.documents import ROOT, python_blocks


def test_the_page_agrees_with_the_estimator():
    names = {}
    exec(*python_blocks("worked-example.md"), names)  # noqa: S102
    found = names["result"].assessment
    area = found.area_ha["Loss"]
    accuracies = found.overall_accuracy, found.users_accuracy["Loss"], found.producers_accuracy["Loss"]
    page = (ROOT / "docs" / "worked-example.md").read_text(encoding="utf-8")

    assert re.findall(r"\*\*(\d.*?)\*\*", page) == [
        f"{area.estimate:,.0f} ha",
        *(f"{accuracy.estimate:.1%}" for accuracy in accuracies),
        f"{area.se:,.0f} ha",
        f"{area.margin:,.0f} ha",
        f"{area.estimate - area.margin:,.0f} to {area.estimate + area.margin:,.0f} ha",
        f"{area.lower:,.0f} to {area.upper:,.0f} ha",
    ]
    for name, (loss, stable) in zip(found.classes, found.matrix):
        assert f"| {name} | {loss:.3f} | {stable:.3f} |" in page
