"""Front ends that move no cursor: lines of text for people, and lines of JSON for programs."""
