# fails: uses_secret_word announces_length starts_with_six shows_guesses_left shows_available_letters
# fails: vowel_costs_two repeat_is_free non_letter_is_free one_letter_at_a_time ignores_case
# fails: reveals_word_on_loss score_is_right
# Asks a name, sleeps, plays one fixed word, gives 10 lives, and ends in while-else.
import time

nombre = input("Como te llamas? ")
print("Hola " + nombre + ", vamos a jugar al ahorcado")
time.sleep(0.5)
print("Preparate...")
time.sleep(0.5)

secreta = "ventana"
tuyas = ""
vidas = 10

while vidas > 0:
    faltan = 0
    for c in secreta:
        if c in tuyas:
            print(c, end="")
        else:
            print("*", end="")
            faltan = faltan + 1
    print("")
    if faltan == 0:
        print("Ganastes " + nombre + "!!!")
        break
    letra = input("Dime una letra: ")
    tuyas = tuyas + letra
    if letra not in secreta:
        vidas = vidas - 1
        print("Mal! te quedan", vidas, "vidas")
else:
    print("Perdistes :(")

print("gracias por jugar")
