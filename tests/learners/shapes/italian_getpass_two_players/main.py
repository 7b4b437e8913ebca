# fails: uses_secret_word shows_available_letters repeat_is_free non_letter_is_free one_letter_at_a_time
# fails: ends_on_loss score_is_right
# A second player types the word through getpass; vowels cost 2 and the loop tests for exactly zero.
import getpass

print("L'IMPICCATO - per due giocatori")
parola = getpass.getpass("Giocatore A, scrivi la parola (non si vede): ").lower()
da_trovare = list(parola)
tentativi = 6
print("Giocatore B tocca a te, la parola ha", len(parola), "lettere")
print("Attento: le vocali sbagliate valgono doppio")

while tentativi != 0:
    print("Tentativi rimasti:", tentativi)
    x = input("Lettera --> ").lower()
    if x in list(parola):
        print("Presente!")
        while x in da_trovare:
            da_trovare.remove(x)
    elif x in ["a", "e", "i", "o", "u"]:
        print("Vocale assente")
        tentativi -= 2
    else:
        print("Assente")
        tentativi -= 1

    riga = parola
    for c in da_trovare:
        riga = riga.replace(c, "_")
    print(riga)

    if len(da_trovare) == 0:
        print("Vince il giocatore B")
        break

if tentativi == 0:
    print("Impiccato! Vince il giocatore A con la parola", parola)
