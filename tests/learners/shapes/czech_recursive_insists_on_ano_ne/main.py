# fails: uses_secret_word starts_with_six shows_available_letters y_is_consonant non_letter_is_free
# fails: score_is_right
# Each turn is a recursive call; y is a vowel, as in Czech; "play again?" insists on "ano" or "ne".
from random import choice

SAMOHLASKY = "aeiouy"


def tah(slovo, pole, zivoty, zkusene):
    print(pole)
    if pole == slovo:
        print("Vyhrál jsi, gratuluji!")
        return
    if zivoty <= 0:
        print("Visíš. Hledané slovo bylo", slovo)
        return
    print("Zbývá životů:", zivoty)
    pismeno = input("Hádej písmeno: ").lower()
    if len(pismeno) != 1:
        print("Zadej právě jeden znak.")
    elif pismeno in zkusene:
        print("To už tu bylo.")
    elif pismeno in slovo:
        print("Trefa.")
        pole = "".join(s if s == pismeno else p for s, p in zip(slovo, pole))
    else:
        print("Vedle.")
        zivoty -= 2 if pismeno in SAMOHLASKY else 1
    tah(slovo, pole, zivoty, zkusene + [pismeno])


def ano_nebo_ne(otazka):
    while True:
        odpoved = input(otazka)
        if odpoved == "ano":
            return True
        if odpoved == "ne":
            return False
        print("Nerozumím, napiš ano nebo ne.")


def sibenice():
    slovo = choice(["kolotoc", "zahrada", "hruska", "lopata", "kominik", "straka"])
    print("Myslím si slovo na", len(slovo), "písmen.")
    tah(slovo, "-" * len(slovo), 9, [])
    if ano_nebo_ne("Chceš hrát znovu? "):
        sibenice()


sibenice()
