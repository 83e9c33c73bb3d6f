"""Several files of labels, joined by id into one label a unit."""
