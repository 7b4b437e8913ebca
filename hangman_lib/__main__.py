"""`python -m hangman_lib` is the `hangman` command."""

from hangman_lib.terminal.hangman import main

if __name__ == "__main__":
    raise SystemExit(main())
