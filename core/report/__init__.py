"""Results in, HTML or JSON out. Reports lay out, sort and format; they compute no statistics."""
