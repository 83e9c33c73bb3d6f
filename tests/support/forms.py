"""What a reference form looks like to QGIS."""

from qgis.core import QgsVectorLayer

ANSWERS = [
    "reference",
    "second_ref",
    "confidence",
    "image_date",
    "notes",
    "photo",
    "interpreter",
    "labelled_at",
]


def choices(layer, field="reference"):
    """Name and stored value."""
    widget = layer.editorWidgetSetup(layer.fields().indexOf(field))
    assert widget.type() == "ValueMap"
    return [pair for entry in widget.config()["map"] for pair in entry.items()]


def assert_is_blind_form(layer):
    layer = layer if isinstance(layer, QgsVectorLayer) else QgsVectorLayer(str(layer))
    visible = ["unit_id", *ANSWERS]
    assert int(layer.customProperty("mapassay/form")) == 1
    assert choices(layer)[-1] == ("cannot interpret", "cannot interpret")
    config, names = layer.editFormConfig(), layer.fields().names()
    assert [element.name() for element in config.tabs()] == visible
    assert [
        name for index, name in enumerate(names) if layer.editorWidgetSetup(index).type() != "Hidden"
    ] == visible
    assert [column.name for column in layer.attributeTableConfig().columns() if not column.hidden] == visible
    assert [name for index, name in enumerate(names) if not config.readOnly(index)] == ANSWERS[:-2]
    assert layer.defaultValueDefinition(names.index("labelled_at")).applyOnUpdate()
    assert (layer.displayExpression(), layer.mapTipTemplate(), config.initCode()) == ('"unit_id"', "", "")
    assert [rule.label() for rule in layer.renderer().rootRule().children()] == ["To label", "Done"]
