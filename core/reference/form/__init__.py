"""A sample made ready for labelling."""
