import json
from dataclasses import replace

import pytest

from mapassay.core.accuracy.estimate.report.json_data import estimation_json
from mapassay.core.accuracy.report.json_data import assessment_json
from mapassay.core.geodata.counting.class_areas import NO_CRS, AreaBasis
from mapassay.core.messages import Language, tr
from mapassay.core.report.class_areas import class_areas_json
from mapassay.core.report.json_values import json_text
from mapassay.core.report.run import Run
from mapassay.core.sample.summary import NONE

FIGURE_KEYS = ["estimate", "se", "margin", "lower", "upper"]


def types_in(value):
    parts = [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else []
    return {type(value)}.union(*map(types_in, parts))


def test_figures_match_the_published_example(estimation_of, known_answers):
    case = json.loads((known_answers / "olofsson2014" / "expected.json").read_text(encoding="utf-8"))
    expected, data = case["no_fpc"], estimation_json(estimation_of(), Run())
    assert (data["format"], data["classes"]) == (1, ["1", "2", "3", "4"])
    assert data["disagreement"]["overall"] == pytest.approx(expected["disagreement"]["overall"])
    for row, (key, name) in enumerate(zip(data["classes"], case["classes"])):
        for measure in ("users_accuracy", "producers_accuracy", "f1", "iou", "area_proportion", "area_ha"):
            figure = data[measure][key]
            assert list(figure) == FIGURE_KEYS
            assert {"estimate": figure["estimate"], "se": figure["se"]} == pytest.approx(
                expected[measure][name]
            )
        assert data["matrix"][row] == pytest.approx(expected["matrix"][row])
        assert data["matrix_se"][row] == pytest.approx(expected["matrix_se"][row])
        assert data["disagreement"]["by_class"][key] == pytest.approx(
            expected["disagreement"]["by_class"][name]
        )
    assert data["interval_method"]["area_ha"] == "bounded"
    assert estimation_json(estimation_of(interval="normal"), Run())["interval_method"]["kappa"] == "normal"


def test_values_are_plain_and_survive_the_text(estimation_of, class_areas_of):
    estimation = estimation_of([[20, 2, 3], [1, 30, 0], [0, 0, 0]], [10, 90, 0], ["Лес", '"森林"'])
    for data in (estimation_json(estimation, Run(seed=2**62 + 1)), class_areas_json(class_areas_of(), Run())):
        assert types_in(data) <= {dict, list, str, int, float, bool, type(None)}
        assert json.loads(json_text(data)) == data
    assert estimation_json(estimation, Run())["users_accuracy"]["3"] == dict.fromkeys(FIGURE_KEYS)


def test_counts_are_whole_unless_labels_are_fractional(estimation_of):
    assessment = estimation_of().assessment
    assert json_text(assessment_json(assessment)).count("[66,0,5,4]") == 1
    assert assessment_json(replace(assessment, counts=assessment.counts / 2))["counts"][0] == [33, 0, 2.5, 2]


@pytest.mark.parametrize("options", [{"hectares": False}, {"kind": NONE}])
def test_unknown_hectares_are_null(estimation_of, options):
    data = estimation_json(estimation_of(**options), Run())
    assert (data["area_ha"], data["mapped_ha"], data["total_ha"]) == (None, None, None)


def test_warnings_are_translated_and_keys_are_not(estimation_of):
    estimation = replace(estimation_of(left_out={"off_map": 2}), warnings=(tr("Mind this."),))
    data = estimation_json(estimation, Run(), Language(translate=str.upper))
    assert (data["warnings"], data["excluded"]) == (["MIND THIS."], {"off_map": 2})


def test_class_areas(class_areas_of):
    data = class_areas_json(class_areas_of(), Run())
    assert (data["pixels"], data["area_ha"]) == ({"1": 300, "2": 100}, {"1": 27, "2": 9})
    assert class_areas_json(class_areas_of(basis=AreaBasis(NO_CRS)), Run())["area_ha"] is None


def test_text_refuses_nan():
    with pytest.raises(ValueError, match="JSON"):
        json_text({"value": float("nan")})
