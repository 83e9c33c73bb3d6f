"""The report and JSON of a comparison with a full reference."""
