"""Tool Use Playground: one question through several hand-written tool-use loops.

The command line is the public surface. These modules are written to be read, not imported.
"""
