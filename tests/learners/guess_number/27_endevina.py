# fails: right_guess_ends wrong_guess_goes_on survives_a_word counts_guesses
# open: keeps_secret
import random

secret = random.randint(1, 100)
num = int(input("Endevina el número (1-100): "))

while num != secret:
    if num < secret:
        print("Massa petit")
        break
    else:
        print("Massa gran")
        break

if num == secret:
    print("Molt bé, l'has encertat!")
print("Fi del joc")
