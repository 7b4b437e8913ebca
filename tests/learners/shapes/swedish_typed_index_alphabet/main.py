# fails: uses_secret_word starts_with_six tells_hit_from_miss vowel_costs_two ignores_case
# fails: tells_win_from_loss score_is_right
# The player types an index to pick the word; no feedback; a win and a loss end with the same line.
ordlista = ["blomma", "fotboll", "skolan", "kompass", "vinter", "lampa", "trumpet", "glass"]
alfabet = list("abcdefghijklmnopqrstuvwxyz")

print("Hänga gubbe")
nummer = input("Välj ett tal mellan 0 och 7: ")
ordet = ordlista[int(nummer)]
print("Antal bokstäver:", len(ordet))

liv = 10
klar = False
while not klar:
    print("Liv:", liv)
    print("Kvar att välja:", " ".join(alfabet))
    gissning = input("Gissa: ")

    if gissning in alfabet:
        alfabet.remove(gissning)
        if not gissning in ordet:
            liv = liv - 1
    else:
        print("Den går inte att välja")

    dolda = 0
    for b in ordet:
        if b in alfabet:
            print("_", end=" ")
            dolda += 1
        else:
            print(b, end=" ")
    print("\n")

    if dolda == 0 or liv == 0:
        klar = True

print("Spelet är slut. Ordet var", ordet)
