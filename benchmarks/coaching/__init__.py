"""What the scripts that fit and measure the coach share."""
