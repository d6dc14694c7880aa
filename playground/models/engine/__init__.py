"""Token generation. Importing a module here imports torch, so it happens on first live use."""
