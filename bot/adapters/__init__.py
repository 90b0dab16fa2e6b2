"""One folder for each platform. An adapter translates, and decides nothing."""
