from qgis.core import QgsExpression, QgsRenderContext, QgsVectorLayer

from support.geodata import box, landscape, point_at, write_layer, write_raster


def test_subregions_show_their_name_their_accuracy_and_whether_it_is_rough(run, tmp_path):
    mapped = landscape()[0]
    cells = [(row, 5) for row in range(40)] + [(row, 60) for row in range(12)]
    labels = [str(mapped[cell] % 3 + 1 if index < 8 else mapped[cell]) for index, cell in enumerate(cells)]
    regions = [box(0, left, 120, left + 50) for left in (0, 50, 100)]
    path = run(
        "estimate",
        MAP=write_raster(tmp_path / "map.tif", mapped),
        SAMPLE=write_layer(tmp_path / "sample.gpkg", [point_at(*cell) for cell in cells], reference=labels),
        DESIGN="simple",
        ACCEPT="uneven_cover",
        REGIONS=write_layer(tmp_path / "regions.gpkg", regions, name=["It's", "B", "C"]),
        OUTPUT_REGIONS=tmp_path / "out.gpkg",
    ).outputs["OUTPUT_REGIONS"]
    layer, context, shown = QgsVectorLayer(path), QgsRenderContext(), {}
    rules, label = (
        layer.renderer().rootRule().children(),
        QgsExpression(layer.labeling().settings().fieldName),
    )
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        text = label.evaluate(context.expressionContext())
        shown[text] = [rule.label() for rule in rules if rule.isFilterOK(feature, context)]
    assert shown == {
        "It's\n80.0%": ["Accuracy 80% to 90%"],
        "B\n100.0%": ["Accuracy 95% to 100%", "Rough: under 30 units"],
        "C": ["No estimate"],
    }
