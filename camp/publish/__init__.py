"""From the record to pages."""
