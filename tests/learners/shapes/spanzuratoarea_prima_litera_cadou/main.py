# fails: uses_secret_word announces_length shows_available_letters vowel_costs_two one_letter_at_a_time
# fails: score_is_right
# Romanian script: the first letter is given away, and any longer input is a paid try at the whole word.
import random

lista_cuvinte = ["fereastra", "portocala", "ghiozdan", "castron", "pisica", "fluture"]
cuvant = random.choice(lista_cuvinte)
incercate = {cuvant[0]}
vieti = 6


def masca():
    return " ".join(map(lambda c: c if c in incercate else "_", cuvant))


print("Spanzuratoarea. Prima litera e din partea casei.")
while True:
    print(f"{masca()}    vieti: {vieti}")
    x = input("Litera sau tot cuvantul > ").lower()
    if x == cuvant:
        incercate.update(x)
    elif not x.isalpha():
        print("Doar litere te rog")
    elif len(x) > 1:
        vieti -= 1
        print("Nu acesta e cuvantul")
    elif x in incercate:
        print("Ai mai incercat-o")
    else:
        incercate.add(x)
        if x in cuvant:
            print("Corect")
        else:
            vieti -= 1
            print("Gresit")

    if set(cuvant) <= incercate:
        print(f"Felicitari! Ai ghicit {cuvant}")
        quit()
    if vieti < 1:
        print(f"Ai pierdut. Cuvantul: {cuvant}")
        quit()
