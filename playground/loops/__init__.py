"""The loops. Read them in this order: react, native, constrained."""
