app_sources += files(
  'chart-actions.c',
  'chart-cell.c',
  'chart-editor.c',
  'chart-grid.c',
  'chart-list.c',
  'clause-list.c',
  'clauses.c',
  'drafts.c',
  'heading-button.c',
  'heading-form.c',
  'places.c',
  'spots.c',
)
