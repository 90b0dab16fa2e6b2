"""The commands of Black Box+."""
