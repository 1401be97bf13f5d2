"""What camp's own games share. It is no part of the public contract."""
