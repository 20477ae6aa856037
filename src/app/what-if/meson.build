app_sources += files(
  'loss-plot.c',
  'sides-view.c',
  'trait-editor.c',
  'what-if-view.c',
)
