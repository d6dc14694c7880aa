"""A run as one HTML file, made of the same templates, styles and scripts as the app."""
