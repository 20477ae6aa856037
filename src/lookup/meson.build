core_sources += files(
  'book.c',
  'conditions.c',
  'findings.c',
  'listing.c',
  'lookup.c',
  'movement.c',
  'notes.c',
  'tables.c',
  'terms.c',
  'topics.c',
  'weapons.c',
)
