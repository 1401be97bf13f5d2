"""Play by pull request: the referee, and a small client for each forge."""
