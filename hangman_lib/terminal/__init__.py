"""The games as text, through input() and print(). In English, all that they print themselves is ASCII."""
