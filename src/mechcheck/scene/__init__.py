"""What the user authored: the file format, the resolved scene, and the rules of contact between its surfaces."""
