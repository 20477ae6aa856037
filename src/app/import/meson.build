app_sources += files(
  'column-list.c',
  'command-list.c',
  'import-view.c',
  'intake.c',
  'problem-list.c',
  'reading.c',
  'recycler.c',
  'reinforce-window.c',
  'row-editor.c',
  'summary.c',
)
