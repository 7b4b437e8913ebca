# fails: survives_a_word keeps_secret
import random
seikai = random.randint(1, 100)
print("確認用:", seikai)

kaisu = 0
while True:
    n = int(input("数字を入力してください："))
    kaisu += 1
    if n > seikai:
        print("大きすぎます")
    elif n < seikai:
        print("小さすぎます")
    else:
        break
print(f"当たり！{kaisu}回かかりました")
