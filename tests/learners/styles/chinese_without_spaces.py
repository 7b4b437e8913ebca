def hangman(secret_word):
    已猜 = []
    机会 = 6
    print(f"欢迎来玩猜词游戏。这个单词有{len(secret_word)}个字母。")
    while 机会 > 0:
        print(f"你还有{机会}次机会。可选字母有{get_available_letters(已猜)}请选一个。")
        字母 = input("请输入").lower()
        if len(字母) != 1 or not 字母.isalpha():
            消息 = "只能输入一个字母"
        elif 字母 in 已猜:
            消息 = "这个字母猜过了"
        else:
            已猜.append(字母)
            消息 = "猜对了" if 字母 in secret_word else "猜错了"
            if 字母 not in secret_word:
                机会 -= 2 if 字母 in "aeiou" else 1
        print(f"{消息}现在是{get_guessed_word(secret_word, 已猜)}加油")
        if is_word_guessed(secret_word, 已猜):
            print(f"恭喜你得了{机会 * len(set(secret_word))}分")
            return
    print(f"机会用完了。答案是{secret_word}下次再来")
