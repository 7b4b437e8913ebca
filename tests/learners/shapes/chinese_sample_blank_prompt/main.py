# fails: uses_secret_word starts_with_six shows_guesses_left shows_available_letters shows_partial_word
# fails: vowel_costs_two repeat_is_free non_letter_is_free one_letter_at_a_time ignores_case score_is_right
# sample() picks the word; the prompt has no text; the word shows only on a hit, the count only on a miss.
import random

# 单词表
words = ['student', 'library', 'weather', 'orange', 'picture', 'computer', 'chicken']
word = random.sample(words, 1)[0]
n = len(word)
flag = [0] * n
life = 5

print('猜单词游戏开始！')
print('这个单词有%d个字母，请输入字母后回车' % n)

while sum(flag) < n:
    ch = input()
    cnt = 0
    for i in range(n):
        if word[i] == ch:
            flag[i] = 1
            cnt += 1
    if cnt == 0:
        life -= 1
        if life == 0:
            print('游戏失败，正确答案是%s' % word)
            exit(0)
        print('猜错了，还剩%d次机会' % life)
    else:
        s = ''
        for i in range(n):
            s += word[i] if flag[i] else '_'
        print('猜对了：' + s)

print('恭喜你，通关！')
