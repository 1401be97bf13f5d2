attack:
- thorn-cross
- grey-docks
- red-ford
