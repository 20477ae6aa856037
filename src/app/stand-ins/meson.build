app_sources += files(
  'cell-editor.c',
  'cell-popover.c',
  'sharing.c',
  'stand-ins-view.c',
  'text-rows.c',
)
