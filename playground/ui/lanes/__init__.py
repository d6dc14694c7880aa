"""The three lanes, as one component: a template, its style, and a script that keeps it current."""
