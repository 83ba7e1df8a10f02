"""The contact lab: fixtures with known answers, run on several engines, with error and run time side by side."""
