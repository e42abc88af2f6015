"""The parts of the balance benchmark."""
