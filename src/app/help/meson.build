app_sources += files(
  'help-table.c',
  'help-view.c',
  'help-window.c',
  'topics.c',
)
