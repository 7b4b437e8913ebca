"""What a learner calls from a notebook."""
