# fails: uses_secret_word starts_with_six shows_available_letters consonant_costs_one repeat_is_free
# fails: one_letter_at_a_time score_is_right
# open: vowel_costs_two
# A friend types the word, blank lines hide it; a bare except marks a miss, which is charged in two places.
def kysy_sana():
    sana = input("Kaveri kirjoittaa sanan: ")
    print("\n" * 30)
    return sana.lower()


def paljasta(sana, ruudut, kirjain):
    try:
        kohta = sana.index(kirjain)
    except:
        return -1
    for kohta in range(kohta, len(sana)):
        if sana[kohta] == kirjain:
            ruudut[kohta] = kirjain
    return 0


def main():
    print("HIRSIPUU")
    sana = kysy_sana()
    ruudut = len(sana) * ["_"]
    yritykset = 10
    print(f"Sanassa on {len(sana)} kirjainta.")
    while yritykset > 0:
        print(f"Yrityksiä jäljellä {yritykset}")
        kirjain = input("Arvaa kirjain: ").lower()
        if not kirjain.isalpha():
            print("Ei kelpaa.")
            continue
        tulos = paljasta(sana, ruudut, kirjain)
        yritykset += tulos
        if tulos == -1:
            print("Väärin!")
            yritykset -= 1
        else:
            print("Oikein!")
        print(*ruudut)
        if "_" not in ruudut:
            print("Voitit pelin!")
            return
    print(f"Hävisit, sana oli {sana}.")


main()
