"""Text in Graphviz's DOT language. A DOT file is UTF-8, and has no escapes for letters."""

import re

_ENTITY_START = re.compile(r"&(?=[#\w]*;)")


def quoted(text: str) -> str:
    """For a name or a label. Graphviz would otherwise expand `\\N` and the like, and entities such as `&lt;`."""
    escaped = _ENTITY_START.sub("&amp;", text).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped}"'


def tooltip(text: str) -> str:
    """Graphviz reads a tooltip's backslashes twice."""
    return quoted(text.replace("\\", "\\\\"))
