import sys


def hangman(secret_word):
    out = sys.stdout.write
    seen = ""
    n = 6
    out("LEN\t%d\n" % len(secret_word))
    while n > 0 and not is_word_guessed(secret_word, list(seen)):
        out("TRIES\t%d\nKEYS\t%s\n? " % (n, get_available_letters(list(seen))))
        sys.stdout.flush()
        line = sys.stdin.readline()
        if line == "":
            return
        c = line.strip().lower()
        if len(c) != 1 or not "a" <= c <= "z":
            out("ERR")
        elif c in seen:
            out("DUP")
        else:
            seen += c
            if c in secret_word:
                out("HIT")
            else:
                n -= 2 if c in "aeiou" else 1
                out("MISS")
        out("\t")
        out(get_guessed_word(secret_word, list(seen)))
        out("\n")
    if n > 0:
        out("WIN\t%d\n" % (n * len(set(secret_word))))
    else:
        out("LOSE\t%s\n" % secret_word)
