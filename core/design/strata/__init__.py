"""Strata from a map: changes, buffers and edges, confidence zones and regions."""
