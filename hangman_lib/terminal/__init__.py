"""The games as text, through input() and print(). All that they print themselves is ASCII."""
