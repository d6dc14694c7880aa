"""What happened in a run, as immutable values. Every view is a function of these."""
