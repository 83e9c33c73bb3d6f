import re

from mapassay.core.accuracy.matrix.job import MatrixRequest, assess_matrix
from mapassay.core.accuracy.matrix.report import matrix_html
from mapassay.core.report.run import Run
from mapassay.core.tables.files import text_cells


def test_without_sampling_errors_estimates_stand_alone(read):
    cells = text_cells(",Forest,Crop\nForest,0.5,0.1\nCrop,0.15,0.25\n", "shares.csv")
    html = matrix_html(assess_matrix(MatrixRequest(cells, "map")), Run())
    page = read(html)
    assert not re.search("(?i)interval(?!s\\.)|margin|standard error|±", page.text())
    assert "nan" not in html
    assert 'class="whisker"' not in html
    assert page.rows("Accuracy by class")["Forest"] == ["83.3", "76.9"]
