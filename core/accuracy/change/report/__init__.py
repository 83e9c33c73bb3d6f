"""The report, JSON and tables of a change estimation."""
