"""The report, JSON and tables of an estimate from a sample."""
