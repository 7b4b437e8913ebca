"""Word lists in other alphabets, and a language in which every translated text can be told from English."""

import ast
from base64 import b64encode
from functools import cache
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from hangman_lib.language import Language
from tests.helpers import ROOT

SPANISH = ("árbol", "niño", "señor", "pingüino", "gato")
RUSSIAN = ("чайка", "ёлка", "книга", "мир")
GREEK = ("λόγος", "κόσμος", "αγάπη", "καΐκι")
SHARE = ("games/*.py", "widgets/*.py", "terminal/*.py", "reporting/stepper.py", "notebook/boards.py")


@cache
def bracketed() -> Language:
    """Return the language that puts each of the games' messages in ⟦brackets⟧."""
    catalogue = Catalog("en")
    for path in (path for pattern in SHARE for path in (ROOT / "hangman_lib").glob(pattern)):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("tr" | "N_"), [ast.Constant(str(text)), *_]):
                    catalogue.add(text, f"⟦{text}⟧")
                case ast.Call(ast.Name("ntr"), [ast.Constant(str(one)), ast.Constant(str(many)), *_]):
                    catalogue.add((one, many), (f"⟦{one}⟧", f"⟦{many}⟧"))
    write_mo(compiled := BytesIO(), catalogue)
    return Language("xx-YY", b64encode(compiled.getvalue()).decode())


def outside_brackets(text):
    depth, outside = 0, ""
    for character in text:
        depth += character == "⟦"
        outside += " " if depth else character
        depth -= character == "⟧"
    return outside
