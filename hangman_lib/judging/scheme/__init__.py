"""Makes the mark scheme of code that prints. The model's source and the lesson tell its answers from its wording."""
