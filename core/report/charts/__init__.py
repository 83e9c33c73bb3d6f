"""Charts. Marks are SVG and labels are HTML, so that names wrap and stay legible at any width."""
