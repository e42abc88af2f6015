"""A view patch applied as the manual says, with none of the game's code."""


def apply(patch, view):
    for path, value in patch.items():
        *way, last = (int(key) if key.isdecimal() else key for key in path.split("/"))
        part = view
        for key in way:
            part = part[key]
        if isinstance(last, int):
            part[last : last + 1] = [value]
        else:
            part[last] = value
