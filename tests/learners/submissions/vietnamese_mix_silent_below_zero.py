# fails: get_guessed_word one_letter_at_a_time reveals_word_on_loss score_is_right
import random
import string


def doc_file():
    f = open("D:/bai tap/words.txt", "r")
    return f.readline().split()


danh_sach = doc_file()


def is_word_guessed(secret_word, letters_guessed):
    dem = 0
    for chu in set(secret_word):
        dem += letters_guessed.count(chu)
    return dem == len(set(secret_word))


def get_guessed_word(secret_word, letters_guessed):
    kq = ""
    for chu in secret_word:
        kq += chu if chu in letters_guessed else " _ "
    return kq


def get_available_letters(letters_guessed):
    con_lai = list(string.ascii_lowercase)
    for chu in letters_guessed:
        if chu in con_lai:
            con_lai.remove(chu)
    return "".join(con_lai)


def hangman(secret_word):
    luot = 6
    da_doan = []
    print("Chào mừng to Hangman! Từ này có", len(secret_word), "letters")
    while luot > 0:
        print("Bạn còn", luot, "guesses")
        print("Available:", get_available_letters(da_doan))
        chu = input("Nhập letter: ").lower()
        if not chu.isalpha():
            print("Không hợp lệ, try again")
        elif chu in da_doan:
            print("Đoán rồi, try again")
        else:
            da_doan.append(chu)
            if chu in secret_word:
                print("Đúng rồi:", get_guessed_word(secret_word, da_doan))
            else:
                luot -= 2 if chu in "aeiou" else 1
                print("Sai rồi:", get_guessed_word(secret_word, da_doan))
        if is_word_guessed(secret_word, da_doan):
            diem = luot * len(set(secret_word))
            print("You win! Giỏi quá")
            break
        if luot == 0:
            print("You lose! Đáp án là", secret_word)


if __name__ == "__main__":
    hangman(random.choice(danh_sach))
