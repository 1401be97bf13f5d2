"""The pages that Starship adds to a site."""
