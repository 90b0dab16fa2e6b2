"""What Pensum's players read."""
