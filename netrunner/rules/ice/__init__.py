"""Ice: its wires, what each kind does, and how it is damaged and repaired."""
