"""The third assignment: Herdle, built in iterations."""
