"""The games that come with camp."""
