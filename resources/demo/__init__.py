"""A generated landscape, and the main job through `qgis_process` on two cases whose answer is known."""
