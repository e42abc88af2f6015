"""The decker's hardware, slots and Memory, and launching programs."""
