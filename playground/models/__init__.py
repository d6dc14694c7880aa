"""Where replies come from: a local model, an endpoint, or a recording."""
