"""The algorithm that docs/architecture.md adds works as it is written there."""

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from support.answers import assert_figure, expected_of
from support.documents import python_blocks


def test_the_example_estimates_a_mean(qgis_app, known_answers):
    names = {"__name__": "mapassay.algorithms.accuracy.column_mean"}
    exec("\n".join(python_blocks("architecture.md")), names)  # noqa: S102
    case = known_answers / "continuous"
    parameters = {
        "SAMPLE": str(case / "sample.csv"),
        "STRATA_TABLE": str(case / "strata.csv"),
        "REFERENCE_FIELD": "stratum",
        "MAP_FIELD": "stratum",
        "COLUMN": "reference",
    }
    algorithm = names["ColumnMean"]()
    algorithm.initAlgorithm()
    found = algorithm.processAlgorithm(parameters, QgsProcessingContext(), QgsProcessingFeedback())
    assert_figure(
        {"estimate": found["MEAN"], "se": found["SE"]}, expected_of(known_answers, "continuous")["mean"]
    )
