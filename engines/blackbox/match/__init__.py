"""A game of Black Box+ from the first hidden atom to the result. `rules` is the way in."""
