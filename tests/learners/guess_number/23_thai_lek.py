# fails: survives_a_word counts_guesses
import random

lek = random.randrange(1, 101)
print("เกมทายตัวเลข 1-100")
for i in range(7):
    tai = int(input("ทายเลข : "))
    if tai > lek:
        print("มากเกินไป")
    elif tai < lek:
        print("น้อยเกินไป")
    else:
        print("ถูกต้อง! คุณทายไป", i, "ครั้ง")
        break
else:
    print("หมดโอกาสแล้ว คำตอบคือ", lek)
