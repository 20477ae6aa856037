app_sources += files(
  'army-actions.c',
  'army-page.c',
  'battle-form.c',
  'columns.c',
  'cursor.c',
  'details.c',
  'lines.c',
  'needs.c',
  'sheet-input.c',
  'sheet-row.c',
  'sheet.c',
)
