# fails: uses_secret_word starts_with_six shows_available_letters vowel_costs_two non_letter_is_free
# fails: score_is_right
# German school script: two names, the word typed through getpass, ten tries shown inside the prompt.
import getpass

print("Galgenmännchen - Informatik 9b")
name1 = input("Name Spieler 1: ")
name2 = input("Name Spieler 2: ")
wort = getpass.getpass(name1 + ", gib das geheime Wort ein: ")
wort = wort.lower()
anzeige = "-" * len(wort)
versuche = 10
benutzt = ""
print("Das Wort hat", len(wort), "Buchstaben.")

while versuche > 0 and anzeige != wort:
    print(anzeige)
    b = input("Noch " + str(versuche) + " Versuche. Buchstabe: ")
    b = b.lower()
    if len(b) != 1:
        print("Bitte genau EIN Zeichen!!")
        continue
    if b in benutzt:
        print("Hattest du schon")
        continue
    benutzt = benutzt + b
    neu = ""
    i = 0
    while i < len(wort):
        if wort[i] == b:
            neu = neu + b
        else:
            neu = neu + anzeige[i]
        i = i + 1
    if neu == anzeige:
        print("Leider falsch")
        versuche = versuche - 1
    else:
        print("Richtig")
    anzeige = neu

if anzeige == wort:
    print(name2, "hat das Wort erraten!")
else:
    print(name2, "hängt. Das Wort war:", wort)
input("Enter zum Beenden")
