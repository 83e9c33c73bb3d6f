"""The labelling window. Headless runs never import it."""
