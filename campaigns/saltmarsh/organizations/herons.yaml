name: Grey Herons
faction: Poachers
colour: blue
roster:
  tam:
    name: Long Tam
    cost: 290
    notes: Leader; pistol and cutlass
  reed:
    name: Reed
    cost: 220
    notes: Long gun
  quill:
    name: Quill
    cost: 160
    notes: Boathook
  stilts:
    name: Stilts
    cost: 80
    notes: Knife
