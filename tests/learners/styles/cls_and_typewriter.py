import os
from time import sleep


def type_out(*parts):
    for character in " ".join(map(str, parts)):
        print(character, end="", flush=True)
        sleep(0.03)
    print()


def hangman(secret_word):
    os.system("cls")
    type_out("CONNECTING TO MAINFRAME...")
    type_out("PASSWORD LENGTH:", len(secret_word))
    logins, sent = 6, []
    while logins > 0:
        type_out("LOGINS BEFORE LOCKOUT:", logins)
        type_out("KEYSPACE:", get_available_letters(sent))
        type_out("TRANSMIT A CHARACTER")
        key = input().lower()
        os.system("cls")
        if len(key) != 1 or not key.isalpha() or key in sent:
            type_out("PACKET DROPPED")
            continue
        sent.append(key)
        if key in secret_word:
            type_out("FRAGMENT DECRYPTED")
        else:
            logins -= 2 if key in "aeiou" else 1
            type_out("INTRUSION DETECTED")
        type_out(get_guessed_word(secret_word, sent))
        sleep(0.5)
        if is_word_guessed(secret_word, sent):
            type_out("ACCESS GRANTED. RATING:", logins * len(set(secret_word)))
            return
    type_out("LOCKED OUT. PASSWORD:", secret_word)
