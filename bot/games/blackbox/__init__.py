"""Black Box+ in chat: its commands, messages and pictures."""
