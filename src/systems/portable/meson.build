core_sources += files(
  'combat.c',
  'fire.c',
  'initiative.c',
  'move.c',
  'portable.c',
  'rally.c',
  'turn.c',
  'unit.c',
  'view.c',
)
