app_sources += files(
  'magnifier.c',
  'players-action.c',
  'players-window.c',
)
