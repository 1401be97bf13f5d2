"""From the files that people type to typed forms, with a place for every problem."""
