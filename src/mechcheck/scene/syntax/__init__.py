"""From bytes to located values: encodings, YAML and expressions."""
