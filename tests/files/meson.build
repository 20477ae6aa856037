core_tests += [
  'files/charts/book',
  'files/charts/paste',
  'files/formats',
  'files/game/damage',
  'files/game/game-file',
  'files/game/salvage',
  'files/kills',
  'files/places',
  'files/roster/export',
  'files/roster/import',
  'files/roster/roster',
  'files/scenario/scenario',
]
