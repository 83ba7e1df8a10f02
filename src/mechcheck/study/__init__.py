"""Many runs of one scene: margins, tolerance studies, and friction from tests."""
