"""Share and Present, on every page, and the keys of a presenter."""
