core_sources += files(
  'cwb.c',
  'muster.c',
  'unit.c',
  'view.c',
)

# Fire, morale and close combat
core_sources += files(
  'charge.c',
  'charge-steps.c',
  'check.c',
  'fire.c',
  'firepower.c',
  'line.c',
  'morale.c',
  'outcome.c',
  'rally.c',
  'stack.c',
  'stragglers.c',
  'volley.c',
)

# Movement, recovery, ammunition and fieldworks
core_sources += files(
  'build.c',
  'digging.c',
  'march.c',
  'movement.c',
  'occupy.c',
  'recovery.c',
  'stores.c',
  'supply.c',
  'trains.c',
  'vacant.c',
  'works.c',
)

# Command
core_sources += files(
  'acceptance.c',
  'command-phase.c',
  'command-view.c',
  'dispatch.c',
  'initiative.c',
  'initiative-roll.c',
  'order.c',
  'stoppage.c',
  'succession.c',
)
