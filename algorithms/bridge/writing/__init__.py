"""Results, written as files and styled layers."""
