"""Road War, a strategic campaign for Car Wars. Most modules are chapters of its rulebook."""
