"""A map against a full reference."""
