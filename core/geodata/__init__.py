"""What all raster jobs share: sources, grids, windows, masked reading, alignment, areas and writing."""
