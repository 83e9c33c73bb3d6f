"""Statistics: arrays in, frozen results out, no files."""
