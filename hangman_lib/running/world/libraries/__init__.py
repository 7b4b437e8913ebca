"""Lets real libraries run in a check or a grader: with no window, and with no trace of one run in the next."""
