"""Journals and the folders that hold them, as plain data. The only code that writes to disk."""
