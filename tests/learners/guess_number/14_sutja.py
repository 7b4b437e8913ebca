# fails: survives_a_word
import random

def 게임():
    정답 = random.randint(1, 100)
    횟수 = 0
    while 횟수 < 10:
        print("남은 기회:", 10 - 횟수)
        입력 = int(input("숫자 입력 >> "))
        횟수 += 1
        if 입력 == 정답:
            print("축하합니다. %d회 만에 성공!" % 횟수)
            return
        if 입력 > 정답:
            print("더 작은 수입니다")
        else:
            print("더 큰 수입니다")
    print("실패! 정답은", 정답)

input("엔터를 누르면 시작합니다")
게임()
