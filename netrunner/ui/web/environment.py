"""How a game knows that it is being served. This module needs no optional library."""

import os


def is_served() -> bool:
    """Whether textual-serve started this process, so that its streams lead to a browser and not to a terminal."""
    return os.environ.get("TEXTUAL_DRIVER") == "textual.drivers.web_driver:WebDriver"
