"""What the players of Black Box+ read."""
