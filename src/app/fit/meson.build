app_sources += files(
  'first-fit.c',
  'pane.c',
  'panes.c',
  'pin.c',
  'windows.c',
)
