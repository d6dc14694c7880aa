"""Faults wrap the model or a tool, so a loop cannot tell them from real failures."""
