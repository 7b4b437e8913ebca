# fails: one_letter_at_a_time reveals_word_on_loss score_is_right
# tro_choi(tu_bi_mat) nearly follows the rules; "" and "bc" slip in; below zero it is silent; score by length.
import random
import string


def hien_thi(tu, da_doan):
    kq = ""
    for c in tu:
        if c in da_doan:
            kq += c
        else:
            kq += "_ "
    return kq


def tro_choi(tu_bi_mat):
    luot = 6
    da_doan = []
    print("Chào mừng đến với Hangman!")
    print("Từ cần tìm có", len(tu_bi_mat), "chữ cái")
    while luot > 0:
        print("-----------")
        print("Bạn còn", luot, "lượt")
        print("Chữ chưa dùng:", "".join(c for c in string.ascii_lowercase if c not in da_doan))
        chu = input("Mời đoán: ").lower()
        if chu not in string.ascii_lowercase:
            print("Không hợp lệ")
            continue
        if chu in da_doan:
            print("Đoán rồi mà:", hien_thi(tu_bi_mat, da_doan))
            continue
        da_doan.append(chu)
        if chu in tu_bi_mat:
            print("Đúng rồi:", hien_thi(tu_bi_mat, da_doan))
        else:
            luot -= 1
            if chu in "ueoai":
                luot -= 1
            print("Sai rồi:", hien_thi(tu_bi_mat, da_doan))
        if hien_thi(tu_bi_mat, da_doan) == tu_bi_mat:
            print("Bạn thắng! Điểm:", luot * len(tu_bi_mat))
            break
        if luot == 0:
            print("Bạn thua. Đáp án là", tu_bi_mat)


if __name__ == "__main__":
    ds = open("tu_vung.txt").read().split()
    tro_choi(random.choice(ds))
