"""The program around the tables: running them, and looking after them."""
