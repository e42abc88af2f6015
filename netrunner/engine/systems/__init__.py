"""Functions over the world: what follows from an action or from time passing."""
