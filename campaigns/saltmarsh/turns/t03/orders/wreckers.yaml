attack:
- thorn-cross
- far-fields
- black-ridge
