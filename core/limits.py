"""The largest inputs accepted. Anything larger is refused at once."""

MAX_CLASSES = 2_500
MAX_UNITS = 2_000_000
MAX_SUBREGIONS = 1_000
MAX_SUBREGION_CELLS = 20_000_000  # subregions times the cells of the error matrix
MAX_REPLICATES = 20_000
MAX_INTERPRETERS = 200
MAX_QUESTIONS = 100
MAX_LABEL_FILES = 500
MAX_DISTANCE_PIXELS = 100
MAX_RINGS = 10
MAX_BREAKS = 20
MAX_ARLA_CLASSES = 100
MAX_SITES = 10_000
MAX_BINS = 100
MAX_TRANSITIONS = 200_000  # periods times subregions times the cells of a from-to matrix
MAX_DATES = 100
MAX_IMAGE_DATES = 1_000
MAX_IMAGE_BANDS = 20  # of one date
MAX_CHIP_PIXELS = 255
MAX_CHIP_VALUES_A_UNIT = 2_000_000  # dates times bands times the pixels of a chip
MAX_CHIP_VALUES = 2_000_000_000
MAX_SERIES_ROWS = 20_000_000
