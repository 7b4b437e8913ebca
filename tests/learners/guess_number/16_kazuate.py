# fails: survives_a_word
import random

kotae = int(random.random() * 100) + 1
print("数当てゲーム！1から100の数を当ててね（10回まで）")

for i in range(10):
    yosou = int(input(str(i + 1) + "回目: "))
    if yosou == kotae:
        print("正解！" + str(i + 1) + "回で当たりました")
        break
    elif yosou < kotae:
        print("もっと大きいよ")
    else:
        print("もっと小さいよ")
else:
    print("残念…答えは" + str(kotae) + "でした")
