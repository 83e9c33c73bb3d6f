"""The kit that reports are made of: markup, page, numbers, tables, charts and JSON."""
