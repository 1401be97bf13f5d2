name: The Valley
size: 36 x 48
towns:
  mill: {at: [18, 24], size: 10 x 8, enclosure: yes}
  ford: {at: [6, 30]}
  weir: {at: [30, 18]}
woods:
  - {at: [6, 12], size: 8 x 5}
road: [[18, 0], [18, 48]]
