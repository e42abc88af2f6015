"""The game in a browser: a local server, which runs the screen in a process for each tab."""
