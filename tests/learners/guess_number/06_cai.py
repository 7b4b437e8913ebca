# fails: nothing
import random

def guess_game():
    target = random.randint(1, 100)
    times = 0
    while 1:
        s = input('猜一个1到100的整数（输入q退出）：')
        if s == 'q':
            print('再见')
            return False
        try:
            num = int(s)
        except ValueError:
            print('输入有误，请重新输入')
            continue
        times += 1
        if num == target:
            print('厉害！你用了%d次猜中' % times)
            return True
        print('大了，再试试' if num > target else '小了，再试试')

while guess_game():
    if input('再来一局吗？(是/否)') != '是':
        break
