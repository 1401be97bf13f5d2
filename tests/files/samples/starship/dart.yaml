name: The Dart
design:
  based_on: patrol-cruiser
  tons: 400
  heavy_frame: yes
status: present
crossed:
  hull: 2 | 1
