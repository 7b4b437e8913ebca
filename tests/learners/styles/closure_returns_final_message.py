def make_purse(coins):
    def pay(amount=0):
        nonlocal coins
        coins -= amount
        return coins

    return pay


def hangman(secret_word, bought=[]):
    pay = make_purse(6)

    def buy(letter):
        if len(letter) != 1 or not letter.isalpha():
            return "we don't sell that"
        if letter in bought:
            return "sold out"
        bought.append(letter)
        if letter in secret_word:
            return "on the house"
        pay(2 if letter in "aeiou" else 1)
        return "money wasted"

    print("~ the letter shop ~ slots to fill:", len(secret_word))
    while pay() > 0 and not is_word_guessed(secret_word, bought):
        print(f"purse ${pay()} ~ shelf {tuple(get_available_letters(bought))}")
        print(buy(input("buy: ").lower()), "~", get_guessed_word(secret_word, bought))
    bought.clear()
    return f"prize ${pay() * len(set(secret_word))}" if pay() > 0 else f"broke! you needed {secret_word}"
