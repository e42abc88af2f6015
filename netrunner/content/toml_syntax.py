"""What tomli does not say about TOML text: whether it nests too deeply to parse, and the cause of a syntax error."""

import re
import unicodedata

from tomli import TOMLDecodeError

MAX_NESTING = 8
MAX_DOTS = 1_000_000
"""Each dot in a key can make a table, for which tomli takes a kilobyte."""

# Closing quotes are optional, so that an unclosed string is scanned only once.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]+|\\.|"(?!""))*"{0,5}'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:[^"\\\n]+|\\.)*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*",
    re.DOTALL,
)
_LONG_KEY = re.compile(r"\.[ \t]*+[\w-]++[ \t]*+" * MAX_NESTING, re.ASCII)
_BRACES_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_FENCE = re.compile(r"^[ \t]*+(```|~~~)", re.MULTILINE)
_CURLY_QUOTES = frozenset("“”„‟‘’‚‛«»")


def excess_nesting(text: str) -> str | None:
    """The nesting limit that the text exceeds, if any. Check it first: tomli takes quadratic time on a long key."""
    bare = _bare(text)
    brackets = bare.encode(errors="replace").translate(_BRACES_AS_BRACKETS, _ALL_BUT_BRACKETS)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or b"[" * (MAX_NESTING + 1) in brackets:
        return f"{MAX_NESTING} levels of brackets and braces"
    if bare.count(".") > MAX_DOTS:
        return f"{MAX_DOTS:,} dots in all its keys"
    return f"{MAX_NESTING} parts in a dotted key or a table's name" if _LONG_KEY.search(bare) else None


def cause_of(error: TOMLDecodeError) -> str:
    """A sentence that explains the error if it is a common mistake, or else an empty string."""
    line, found = error.doc.split("\n")[error.lineno - 1], error.doc[error.pos : error.pos + 1]
    if _FENCE.search(_bare(error.doc)):
        return "It has a Markdown code fence. Keep only the lines inside the fence."
    if found in _CURLY_QUOTES or (line.count('"') % 2 and not _CURLY_QUOTES.isdisjoint(line)):
        return 'That line has curly quotes. Use straight ones (").'
    if found == "\0":
        return "It is not UTF-8 text. Save it again as UTF-8."
    if not found.isprintable() and found not in "\n\t":
        name = unicodedata.name(found, "a control character").lower()
        return f"There is an invisible character there, U+{ord(found):04X} ({name}). Delete it, or type a space."
    if error.msg == "Invalid value":
        return 'Text goes in quotes, as in "text"; `true` and `false` are in lower case.'
    if found.isalnum() and "=" not in _bare(line[: error.colno]):
        return 'A name with a space, or a letter outside A to Z, goes in quotes, as in [systems."Café Noir"].'
    return ""


def _bare(text: str) -> str:
    """The text with one letter in place of each string and comment."""
    return _STRING_OR_COMMENT.sub("s", text)
