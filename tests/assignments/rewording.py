"""Rewords a game's messages, and nothing else, into other languages."""

# ruff: noqa: E501, RUF001

import re

LANGUAGES = ("es", "de", "ru", "el", "zh", "vi", "tr")
# The English texts of one meaning, and then that meaning in each of LANGUAGES.
PHRASES = """
Welcome to Hangman!
¡Vamos a jugar y a ganar o perder! | Willkommen! | Добро пожаловать в игру! | Καλώς ήρθες! | 欢迎来玩猜词游戏 | Chào mừng! | Hoş geldin!
The word has | My word has | my word has | my word is
La palabra tiene | Das Wort hat | В слове | Η λέξη έχει | 这个单词有 | Từ này có | Kelimede
letters long | letters
letras | Buchstaben | букв | γράμματα | 个字母 | chữ cái | harf var
Guesses remaining: | Lives: | You have | you have | Attempts | Torches burning:
Te quedan | Du hast noch | У вас осталось | Σου μένουν | 你还有 | Bạn còn | Kalan hakkın
guess(es) | guesses
intentos | Versuche | попыток | προσπάθειες | 次机会 | lượt | deneme
Available letters: | Available: | Unused: | you can use | Runes you have not touched:
Letras de la a a la z: | Übrig: | Доступные буквы: | Διαθέσιμα γράμματα: | 可选字母有 | Các chữ còn lại: | Kalan harfler:
Word: | The door reads
Palabra: | Wort: | Слово: | Λέξη: | 现在是 | Từ: | Kelime:
Guess a letter: | Pick a letter: | Letter? | type one | Which rune do you touch?
Di una letra: | Rate einen Buchstaben: | Введите одну букву: | Δώσε ένα γράμμα: | 请猜一个字母 | Đoán một chữ: | Bir harf gir:
Good guess! | Found it! | Well done: | good | yep | The rune glows!
¡Sí! | Richtig! | Да! | Ναι! | 真不错你刚才输入的这个字母确实出现在单词里面 | Có! | Doğru!
Incorrect guess. | No luck. | Bad luck: | bad | nope | An icy wind blows through the tunnel.
¡No! | Falsch! | Нет! | Όχι! | 很可惜你刚才输入的这个字母没有出现在单词里面 | Không! | Yanlış!
Please enter a single letter. | One letter, please. | That is not a single letter. | cant do that | one letter only
Solo una letra. | Nur ein Buchstabe. | Только одна буква. | Μόνο ένα γράμμα. | 只能输入一个字母 | Chỉ một chữ thôi. | Tek harf gir.
You've already guessed that letter. | Tried already. | You had that one. | again?
Ya la dijiste. | Schon geraten. | Уже было. | Το είπες ήδη. | 这个字母猜过了 | Đã đoán rồi. | Bunu denedin.
Congratulations! You've guessed the word: | Solved! | You won! | You got it!
¡Ganaste! | Gewonnen! | Победа! | Κέρδισες! | 恭喜你赢了 | Thắng rồi! | Kazandın!
Your score: | Points: | you got
Puntos: | Punkte: | Очки: | Βαθμοί: | 你的得分是 | Điểm: | Puan:
You've run out of guesses. | You've run out of lives. | No attempts left. | Beaten.
Perdiste. | Verloren. | Вы проиграли. | Έχασες. | 你输了 | Thua rồi. | Kaybettin.
The word was: | The word was | the word was | It was
La palabra era | Das Wort war | Было загадано | Η λέξη ήταν | 答案是 | Từ bí mật cần tìm là | Kelime şuydu
What is your name?
¿Cómo te llamas? | Wie heißt du? | Как тебя зовут? | Πώς σε λένε? | 你叫什么名字 | Bạn tên gì? | Adın ne?
Hello
Hola | Hallo | Привет | Γεια | 你好 | Chào | Merhaba
Play again?
¿Otra? | Nochmal? | Ещё раз? | Ξανά? | 再玩一次吗 | Chơi lại? | Tekrar?
Press Enter to continue...
Pulsa Intro... | Weiter mit Enter... | Нажмите ввод... | Πάτα Enter... | 按回车继续 | Nhấn Enter... | Enter'a bas...
Ready?
¿Listo? | Bereit? | Готовы? | Έτοιμος? | 准备好了吗 | Sẵn sàng chưa? | Hazır mısın?
Go on?
¿Sigues? | Weiter? | Дальше? | Συνέχεια? | 继续吗 | Tiếp chứ? | Devam mı?
yes
sí | ja | да | ναι | 是 | có | evet
Type 2 to start
Escribe 2 y empieza | Tippe 2 zum Start | Введите 2 для начала | Γράψε 2 για αρχή | 输入2开始 | Gõ 2 để chơi | Başlamak için 2 yaz
Attempt
Intento | Versuch | Попытка | Προσπάθεια | 回合 | Lượt | Deneme
Guess [any] or quit [q]?
¿Sigues y juegas o sales [q]? | Raten oder Ende [q]? | Ход или выход [q]? | Παίζεις ή έξοδος [q]? | 继续还是退出[q] | Đoán hay thoát [q]? | Oyna ya da çık [q]?
Your guess:
Tu palabra: | Dein Wort: | Ваше слово: | Η λέξη σου: | 请输入单词 | Từ của bạn: | Tahminin:
Mark
Marca y pista | Symbol | Знак | Σήμα | 标记 | Ký hiệu này | Sayı
""".strip().split("\n")  # fmt: skip
NUMBERS = {
    "en": "zero,one,two,three,four,five,six,seven,eight,nine,ten,eleven",
    "es": "cero,una,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once",
    "de": "null,einen,zwei,drei,vier,fünf,sechs,sieben,acht,neun,zehn,elf",
    "ru": "ноль,одна,две,три,четыре,пять,шесть,семь,восемь,девять,десять,одиннадцать",
    "el": "μηδέν,ένα,δύο,τρία,τέσσερα,πέντε,έξι,επτά,οκτώ,εννέα,δέκα,έντεκα",
    "zh": "零,一,两,三,四,五,六,七,八,九,十,十一",
    "vi": "không,một,hai,ba,bốn,năm,sáu,bảy,tám,chín,mười,mười một",
    "tr": "sıfır,bir,iki,üç,dört,beş,altı,yedi,sekiz,dokuz,on,on bir",
}


def reworded(source, language):
    """Return `source` with its strings in `language`, after a line that defines NAMES, the numbers in words."""
    names = f"NAMES = {NUMBERS[language].split(',')}\n"
    if language == "en":
        return names + source
    rows = zip(PHRASES[::2], PHRASES[1::2], strict=True)
    table = {text: row.split(" | ")[LANGUAGES.index(language)] for texts, row in rows for text in texts.split(" | ")}
    gap = " ?" if language == "zh" else ""
    phrase = rf"{gap}(?<![\w({{])({'|'.join(map(re.escape, sorted(table, key=len, reverse=True)))})(?!\w){gap}"

    def in_string(string):
        parts = re.split(r"(\{[^}]*\})", string[0])
        return "".join(part if part[:1] == "{" else re.sub(phrase, lambda old: table[old[1]], part) for part in parts)

    result = re.sub(r'"[^"\n]*"', in_string, source)
    assert result != source
    return names + result
