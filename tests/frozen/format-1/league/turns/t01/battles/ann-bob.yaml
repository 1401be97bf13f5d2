scores: {ann: 4, bob: 1}
rosters: {ann: {rook: {xp: 2, roll: advance}}, bob: {wren: {roll: injury}}}