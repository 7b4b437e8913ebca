"""What a learner's code finds around it: files, chance, time and modules."""
