"""The largest inputs accepted. Anything larger is refused at once."""

MAX_CLASSES = 2_500
MAX_UNITS = 2_000_000
MAX_SUBREGIONS = 1_000
MAX_SUBREGION_CELLS = 20_000_000  # subregions times the cells of the error matrix
MAX_REPLICATES = 20_000
