"""The keys of a scene file and the type of each, as pydantic models."""
