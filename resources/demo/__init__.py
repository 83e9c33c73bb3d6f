"""The main job through `qgis_process`, on two cases whose answer is known."""
