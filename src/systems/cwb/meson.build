core_sources += files(
  'cwb.c',
  'muster.c',
  'unit.c',
  'view.c',
)

# Fire, morale and close combat
core_sources += files(
  'stragglers.c',
)

# Movement, recovery, ammunition and fieldworks
core_sources += files(
)

# Command
core_sources += files(
  'initiative-roll.c',
  'succession.c',
)
