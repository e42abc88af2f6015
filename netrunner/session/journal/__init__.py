"""The journal format: the file, its lines, the patches in them, and their validation."""
