attack:
- thorn-cross
- far-fields
- red-ford
