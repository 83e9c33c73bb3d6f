"""The tables of every estimation as a workbook, for people to read."""
