"""Holds what a learner's code prints to the mark scheme. Which line printed each thing shows what that thing is."""
