"""Measurements. Each prints a table; docs/measurements.md has the current figures."""
