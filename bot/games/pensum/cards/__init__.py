"""Where cards come from: the box, the operator's folder and a chat's own decks."""
