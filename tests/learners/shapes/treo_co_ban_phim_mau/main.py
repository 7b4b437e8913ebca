# fails: uses_secret_word vowel_costs_two score_is_right
# Vietnamese, colorama: a QWERTY keyboard of unused letters; hit and miss differ in colour alone.
import secrets
from colorama import Fore, Style, init
from tu_vung import TU

init()
ban_phim = [list("QWERTYUIOP"), list("ASDFGHJKL"), list("ZXCVBNM")]
tu = secrets.choice(TU).upper()
mo = [False] * len(tu)
mang = 6

print(Fore.CYAN + "TRO CHOI TREO CO" + Style.RESET_ALL)
print("Tu tieng Anh nay co", len(tu), "chu cai")

while mang > 0 and not all(mo):
    print()
    for hang in range(3):
        print(" " * hang + " ".join(ban_phim[hang]))
    print("Mang:", "♥" * mang + "♡" * (6 - mang), "(" + str(mang) + ")")
    chu = input("Nhap chu cai: ").upper()

    con = False
    for hang in ban_phim:
        if chu in hang and chu != " ":
            hang[hang.index(chu)] = " "
            con = True
    if con == False:
        print("Chi duoc chon phim con tren ban phim")
        continue

    mau = Fore.RED
    for vt in range(len(tu)):
        if tu[vt] == chu:
            mo[vt] = True
            mau = Fore.GREEN
    if mau == Fore.RED:
        mang -= 1
    print(mau + "Ban chon " + chu + Style.RESET_ALL)
    print(" ".join(c if m else "_" for c, m in zip(tu, mo)))

print(Fore.YELLOW + ("BAN THANG ROI!" if all(mo) else "Thua roi! Dap an: " + tu) + Style.RESET_ALL)
