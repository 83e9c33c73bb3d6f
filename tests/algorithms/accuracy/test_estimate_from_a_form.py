import re

from qgis.core import (
    QgsVectorLayer,
)

from support import form_fixtures
from support.form_fixtures import MAPPED, TRUTH
from support.geodata import (
    label_from,
)

map_path, legend = form_fixtures.map_path, form_fixtures.legend
sample, make = form_fixtures.sample, form_fixtures.make


def test_estimating_from_a_form_warns_of_no_aliases_and_names_strata(run, make, map_path, legend, tmp_path):
    sample = run("drawsample", MAP=map_path, SIZE=30, MIN_PER_STRATUM=5, SEED=1).outputs["OUTPUT"]
    form, report = QgsVectorLayer(str(label_from(make(sample), TRUTH))), tmp_path / "report.html"
    assert form.fields().field("reference").alias()
    result = run("estimate", SAMPLE=form, LEGEND=legend, OUTPUT_ERRORS="TEMPORARY_OUTPUT", OUTPUT_HTML=report)
    assert result.warnings == []
    assert not report.read_text(encoding="utf-8").split("most in the stratum “")[1][0].isdigit()


def test_the_log_gives_limits_where_the_margin_is_zero(run, make, sample):
    log = run("estimate", SAMPLE=label_from(make(sample), MAPPED)).log
    assert not any("±" in line for line in log)
    assert sum(bool(re.search(r"\([\d.,]+ to [\d.,]+\)$", line)) for line in log) == 4  # accuracy, 3 areas
