"""Dated imagery, cut around each unit and kept in the form."""
