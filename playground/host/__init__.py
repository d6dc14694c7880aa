"""The host: the program around the model, and the only party that ever runs a tool."""
