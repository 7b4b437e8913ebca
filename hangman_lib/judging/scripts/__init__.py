"""Judges what code prints. The model's source and the lesson say what is an answer, and all the rest is wording."""
