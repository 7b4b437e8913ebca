# fails: survives_a_word
import random
# 猜数字小游戏
answer = random.randint(1,100)
n = 0
while True:
    x = eval(input("请输入你猜的数(1-100)："))
    n += 1
    if x > answer:
        print("猜大了")
    elif x < answer:
        print("猜小了")
    else:
        print("恭喜你猜对了，一共猜了{}次".format(n))
        break
