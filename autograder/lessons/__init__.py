"""How each lesson ends, and the examples that `new` copies."""

from pathlib import Path

LESSONS = Path(__file__).parent
EXAMPLES = {"function": "1_count_vowels.py", "program": "1_guess_number.py"}  # in examples/
