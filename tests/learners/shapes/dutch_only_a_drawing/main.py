# fails: uses_secret_word announces_length shows_guesses_left shows_available_letters vowel_costs_two
# fails: repeat_is_free non_letter_is_free one_letter_at_a_time ignores_case reveals_word_on_loss
# fails: score_is_right
# open: tells_hit_from_miss
# Shuffle and pop pick the word, the screen is cleared, and only the drawing marks a miss.
import os
import random

woorden = ["fietsen", "kasteel", "molen", "pannenkoek", "vlinder", "gitaar", "potlood"]
random.shuffle(woorden)
geheim = woorden.pop()
goed = ""
fout = 0
hoofd = romp = arm1 = arm2 = been1 = been2 = " "

while 1:
    os.system("cls" if os.name == "nt" else "clear")
    if fout == 1: hoofd = "o"
    if fout == 2: romp = "|"
    if fout == 3: arm1 = "/"
    if fout == 4: arm2 = "\\"
    if fout == 5: been1 = "/"
    if fout == 6: been2 = "\\"
    print("+---+")
    print("|   " + hoofd)
    print("|  " + arm1 + romp + arm2)
    print("|  " + been1 + " " + been2)

    puntjes = ""
    for l in geheim:
        if l in goed:
            puntjes += l
        else:
            puntjes += "."
    print(puntjes)

    if fout == 6:
        print("Helaas, je hangt")
        break
    elif puntjes == geheim:
        print("Goed zo, geraden!")
        break

    gok = input("letter: ")
    if gok in geheim:
        goed += gok
    else:
        fout += 1
