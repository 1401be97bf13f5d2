"""What the games that are played on a table share. It is no part of the public contract."""
