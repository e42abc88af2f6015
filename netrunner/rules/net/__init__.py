"""Systems and links: moving, logging in, keys, and what an admin can do to a system."""
