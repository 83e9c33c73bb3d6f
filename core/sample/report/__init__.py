"""The sections on a sample's design and on its units left out, for any report of estimates."""
