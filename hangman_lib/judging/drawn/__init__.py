"""Compares what a learner's code draws, with matplotlib or a turtle, with what the model draws."""
