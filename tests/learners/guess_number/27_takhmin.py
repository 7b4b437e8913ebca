# fails: nothing
import random as rd

def start():
    raqam = rd.randint(1, 100)
    print("لعبة تخمين الرقم من 1 إلى 100")
    n = 0
    while n < 8:
        try:
            t = int(input("أدخل تخمينك: "))
        except ValueError:
            print("الرجاء إدخال رقم صحيح")
        else:
            n += 1
            if t == raqam:
                print("أحسنت! عدد المحاولات:", n)
                return
            elif t < raqam:
                print("الرقم أكبر من ذلك")
            else:
                print("الرقم أصغر من ذلك")
    print("خسرت، الرقم هو", raqam)

start()
