"""The live viewer. `session`, `pacing` and `watching` need no viser; the rest shows a session in a browser."""
