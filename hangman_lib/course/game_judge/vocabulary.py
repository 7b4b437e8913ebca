"""What a game's words mean, in the languages that we ship: English and Spanish.

A wrong reading would cost a right game its marks, so a clause counts only in a shape that leaves no other reading.
"""

import re
from typing import NamedTuple

from hangman_lib.authoring import is_lone_letter, smallest_words
from hangman_lib.text import without_accents

# Each pattern is for a clause in small letters, without accents or apostrophes.
END_OF_CLAUSE = r"[^\w ]|_| {3}|\b(?:and|but|because|so|y|pero|porque|(?:oh|ay) no)\b"
# These say what may happen, as a question does: "If you find it, you win", "One more miss and you lose".
NO_STATEMENT = r"\?$|\b(?:if|unless|next time,|si \w+|and you (?:win|lose)|y (?:ganas|pierdes))(?!\w)"
LEAD_IN = (
    r"(?:(?:oh|well|wow|yes|yay|sorry|sadly|unfortunately|congrat\w+|well done|game over|this time|gg|sam|no(?= you)"
    r"|felicidades|enhorabuena|lo siento|esta vez|hoy|ya|tu|usted) )*"
)
# Anything else may change the sense: "You lost 2 lives", "You won nothing", "You got it wrong". The judge plays as Sam.
TAIL = (
    r"(?: (?:(?:the|this) (?:game|round|time|one|match)|the (?:secret )?word (?:was|is)|with|in|after|again|today"
    r"|sam|your|score|congrat\w+|el juego|la partida|la palabra (?:era|es)|con|en|tras|esta vez|otra vez|hoy)\b.*)?"
)
NOT = r"not|never|didnt|dont|havent|arent|couldnt|failed to|almost|nearly|no|nunca|casi|por poco|sin"
YOU = rf"(?:you|youve|youre|u)(?: (?:have|has|did|do|are|were|could|just|finally|successfully|correctly|{NOT}))*"
TU = rf"(?:(?:{NOT}) )?(?:(?:te|lo|la) )?"
THE_WORD = r"(?:it|(?:the|my) (?:secret |hidden |mystery |right |correct |whole )?word)(?: right| correctly)?"
ACERTASTE = r"(?:adivinaste|acertaste|encontraste|descubriste|has? (?:adivinado|acertado|encontrado|descubierto))"
OPPONENT = r"(?:the )?(?:computer|hangman)"
SAYS_WON = (
    rf"{YOU} (?:w[io]n|(?:a|the) winner|(?:guess|guessed|find|found|get|got|solve|solved) {THE_WORD}|beat me)"
    rf"|{TU}(?:ganas|ganastes?|has? ganado|(?:has )?(?:logr|consegu)\w+ (?:ganar|adivinar(?:la| la palabra))"
    r"|eres (?:el|la|una?) ganadora?|(?:usted gano|gano usted)"
    rf"|{ACERTASTE} la palabra(?: secreta)?)"
)
SAYS_LOST = (
    rf"{YOU} (?:lose|loose|lost|(?:a|the) loser|died?|dead|(?:been |got )?(?:hanged|hung|defeated))"
    rf"|{TU}(?:pierdes|perdistes?|has? perdido|usted perdio|perdio usted|has muerto|moriste"
    r"|(?:estas|has sido) (?:ahorcad|muert)[oa])"
)
HINTS_WON = (
    r"^(?:a )?(?:w[io]n|winner|victory|solved|success|correct|thats right|nice one|excellent|awesome|yay"
    rf"|you (?:survived|escaped)|(?:the )?player w(?:ins|on)|i lose|{OPPONENT} los(?:es|t)"
    r"|victoria|ganador|ganado|correcto|excelente|genial|te salvaste|te has salvado)$"
    r"|\b(?:congrat\w+|well done|(?:good|great|nice) (?:job|work)|hooray|you (?:did it|saved)|you won [1-9]\d* points"
    r"|bravo|felici[dt]\w+|enhorabuena|bien hecho|muy bien|lo (?:lograste|conseguiste|has (?:logrado|conseguido)))\b"
    rf"|\b{ACERTASTE}$"
)
HINTS_LOST = (
    r"^(?:a )?(?:lose|lost|loss|loser|defeat|dead|(?:you |youve )?failed|(?:nice|good) try"
    rf"|(?:the )?player los(?:es|t)|i (?:win|beat you)|{OPPONENT} w(?:ins|on)"
    r"|derrota|perdedor|perdido|ahorcado|fallaste|has fallado|buen intento)$"
    r"|\b(?:game over|sorry|hanged|too bad|(?:bad|better|hard) luck|unlucky|out of (?:guesses|lives|attempts|tries)"
    r"|no (?:more )?(?:guesses|lives|attempts|tries)|fin del juego|lo siento|mala suerte|lastima"
    r"|(?:sin|no (?:te )?quedan(?: mas)?|a(?:cab|got)\w+ (?:los|las|tus)) (?:intentos|vidas|oportunidades))\b"
)
# The words with which games open and end. A clause that is mostly of others may be in another language.
COMMON_WORDS = frozenset(
    """welcome hello hi hey to the game of hangman let lets us play playing start starts starting begin new round good
    luck have has fun am im thinking think picked chosen chose my your you youre youve ll will can must try guess
    guesses guessing guessed it its is are that this there which word words secret hidden mystery letter letters long
    length contains with in at for and or by time each every wrong right miss misses costs vowel vowels consonant left
    lives life tries attempts chances available remaining enter type pick please what name ready player find before
    man be get on out if not no rules save me here we go so far win won winner congratulations well done was score
    points bienvenido bienvenida bienvenidos hola al el la los las del de un una juego ahorcado vamos jugar juguemos
    empieza empezamos comienza buena mucha suerte estoy pensando he pensado elegido mi tu tus palabra secreta oculta
    tiene tienes que en con por para es letra letras adivina adivinar intenta intentos vidas quedan disponibles
    escribe introduce ingresa di nombre cada fallo vocal cuesta ganar perder ganaste
    ganado felicidades era puntos""".split()
)


class Sign(NamedTuple):
    """A clause that speaks of a win or of a loss. If it is not `outright`, as "Sorry" is not, it only hints."""

    clause: str
    of_a_win: bool
    outright: bool


def signs_in(text: str) -> set[Sign]:
    """Return what `text` says of who won. "You didn't win" is a sign of a loss, and a question is none."""
    sentences = (each for each in re.findall(r"[^.!?\n]+\??", _plain(text)) if not re.search(NO_STATEMENT, each))
    clauses = (" ".join(part.split()) for each in sentences for part in re.split(END_OF_CLAUSE, each))
    return {sign for clause in clauses for sign in _signs_of(clause)}


def _signs_of(clause: str) -> list[Sign]:
    for of_a_win, statement in ((True, SAYS_WON), (False, SAYS_LOST)):
        if found := re.fullmatch(f"{LEAD_IN}({statement}){TAIL}", clause):
            return [Sign(clause, of_a_win != _is_negated(found[1]), outright=True)]
    return [
        Sign(clause, of_a_win != _is_negated(clause[: found.start()]), outright=False)
        for of_a_win, hint in ((True, HINTS_WON), (False, HINTS_LOST))
        if (found := re.search(hint, clause))
    ]


def _is_negated(words: str) -> bool:
    return len(re.findall(rf"\b(?:{NOT})\b", words)) % 2 == 1


def is_readable(clause: str) -> bool:
    """True if most of its words are common in a language that we ship."""
    words = [word for word in smallest_words(_plain(clause)) if not is_lone_letter(word)]
    return 2 * sum(word in COMMON_WORDS for word in words) > len(words)


def _plain(text: str) -> str:
    return re.sub("['’]", "", without_accents(text).lower())
