"""Road War's own pages of the site."""
