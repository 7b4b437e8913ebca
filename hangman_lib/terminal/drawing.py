"""The gallows, in eleven parts: one for each mistake of the easy level."""

PICTURE = r"""
  +-----+
  |/    |
  |     O
  |    /|\
  |    / \
=====
"""
# The part that each character of the picture belongs to.
ORDER = """
  bcccccc
  bd    e
  b     f
  b    hgi
  b    j k
aaaaa
"""
PART_NAMES = sorted(set(ORDER) - set(" \n"))
PARTS = len(PART_NAMES)


def draw(parts: int) -> str:
    """Return the picture with only its first `parts` parts."""
    hidden = PART_NAMES[parts:]
    picture = "".join(" " if part in hidden else character for character, part in zip(PICTURE, ORDER, strict=True))
    return "\n".join(line.rstrip() for line in picture.splitlines() if line.strip())
