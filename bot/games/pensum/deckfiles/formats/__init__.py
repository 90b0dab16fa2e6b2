"""One reader for each kind of file. Each gives entries, and knows nothing of cards."""
