"""The start panel, its example and the manual. Headless runs never import them."""
