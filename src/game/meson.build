core_sources += files(
  'game.c',
  'recipe.c',
  'what-if.c',
  'stand-ins.c',
)
