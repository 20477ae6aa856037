core_sources += files(
  'conditions.c',
  'findings.c',
  'listing.c',
  'lookup.c',
  'movement.c',
  'notes.c',
  'terms.c',
  'weapons.c',
)
