"""One HTML file that shows a run, and needs nothing but a browser."""
