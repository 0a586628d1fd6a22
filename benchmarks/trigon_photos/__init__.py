"""Reading boards from photographs, real and simulated."""
