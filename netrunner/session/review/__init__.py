"""What the commands that report work out and print."""
