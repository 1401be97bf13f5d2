attack:
- ash-quarry
- grey-docks
- far-fields
