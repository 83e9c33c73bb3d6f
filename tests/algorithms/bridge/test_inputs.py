import pytest
from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from mapassay.algorithms.bridge.reading.inputs import Inputs
from mapassay.algorithms.design.class_areas import ClassAreas


@pytest.mark.parametrize(
    "reader", ["text", "given", "items", "numbers", "choice", "switch", "integer", "number", "band", "table"]
)
def test_reading_an_undeclared_parameter_fails_even_if_it_has_a_value(qgis_app, reader):
    inputs = Inputs(ClassAreas().create(), {"SIZE": 5}, QgsProcessingContext(), QgsProcessingFeedback())
    assert inputs.text("IGNORE") == ""
    with pytest.raises(KeyError, match="SIZE"):
        getattr(inputs, reader)("SIZE")
