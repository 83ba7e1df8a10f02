"""One region as a MuJoCo model, and its stepping under the contact law."""
