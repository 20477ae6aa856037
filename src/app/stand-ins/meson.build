app_sources += files(
  'cell-editor.c',
  'cell-popover.c',
)
