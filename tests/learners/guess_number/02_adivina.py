# fails: survives_a_word
# Tarea 3 - Fundamentos de programacion
import random

intentos = 0
nombre = input("¡Hola! ¿Cómo te llamas? ")
secreto = random.randint(1, 20)
print("Bueno " + nombre + ", tengo un número entre 1 y 20. Tienes 6 oportunidades.")

while intentos < 6:
    print("¿Cuál crees que es?")
    num = input()
    num = int(num)
    intentos = intentos + 1
    if num < secreto:
        print("Te quedaste corto.")
    if num > secreto:
        print("Te pasaste.")
    if num == secreto:
        break

if num == secreto:
    print("¡Muy bien, " + nombre + "! Lo lograste en " + str(intentos) + " intentos")
else:
    print("Perdiste, era el " + str(secreto))
