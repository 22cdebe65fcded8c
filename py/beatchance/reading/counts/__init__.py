"""Cases that are already counted: matrices, named counts and printouts."""
