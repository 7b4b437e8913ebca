"""The engine that runs and judges a learner's code. It knows no game."""
