"""A labelled sample with its design: its stored fields, and the one reader that every job uses."""
