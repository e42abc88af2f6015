"""How long a machine takes over a cipher, for the rules and for whoever is choosing a machine."""


def decrypt_ms(even_ms: int, rating: int, complexity: int, cores: int) -> int:
    """Each point between the rating and the Complexity doubles or halves `even_ms`, and cores share the work."""
    return (even_ms << rating >> complexity) // cores
