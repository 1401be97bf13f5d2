why: Best painted trucks.
points: {red: 5}
hits: {vehicle-2: 1}
