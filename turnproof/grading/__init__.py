"""A conversation to a verdict: a model listens, code decides, and the model confirms a failure."""
