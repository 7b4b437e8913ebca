"""What a learner calls from a notebook."""

from hangman_lib.running.backstop import refuse_real_writes

refuse_real_writes()
