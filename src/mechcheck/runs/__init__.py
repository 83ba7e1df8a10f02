"""Running a scene and judging it."""
