# fails: uses_secret_word starts_with_six vowel_costs_two one_letter_at_a_time score_is_right
# Finnish main(): sanat.txt was not handed in (labelled as if it were); five lives; "" and "bc" pass the check.
import random


def lue_sanat():
    tiedosto = open("sanat.txt", encoding="utf-8")
    sanat = [rivi.strip() for rivi in tiedosto.readlines()]
    tiedosto.close()
    return sanat


def tulosta_tilanne(sana, vapaat, yritykset):
    for kirjain in sana:
        print("_" if kirjain in vapaat else kirjain, end=" ")
    print()
    print("Vapaat kirjaimet:", vapaat)
    print("Yrityksiä jäljellä:", yritykset)


def main():
    sana = random.choice(lue_sanat())
    vapaat = "abcdefghijklmnopqrstuvwxyzåäö"
    yritykset = 5
    print(f"Hirsipuu! Sanassa on {len(sana)} kirjainta.")
    while any(k in vapaat for k in sana):
        if yritykset == 0:
            print("Hävisit. Oikea sana oli", sana)
            return
        tulosta_tilanne(sana, vapaat, yritykset)
        arvaus = input("Arvaa kirjain: ").lower()
        if arvaus not in vapaat:
            print("Ei käy, valitse vapaa kirjain.")
            continue
        vapaat = vapaat.replace(arvaus, "")
        if arvaus in sana:
            print("Oikein!")
        else:
            print("Väärin!")
            yritykset -= 1
    print("Voitit pelin!")


if __name__ == "__main__":
    main()
