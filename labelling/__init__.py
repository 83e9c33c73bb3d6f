"""The labelling panel. Headless runs never import it."""
