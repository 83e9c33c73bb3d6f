"""The largest inputs accepted. Anything larger is refused at once."""

MAX_CLASSES = 2_500
MAX_UNITS = 2_000_000
MAX_SUBREGIONS = 1_000
