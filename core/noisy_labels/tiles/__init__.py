"""ARLA for folders of tiles."""
