core_sources += files(
  'army.c',
  'clock.c',
  'dice.c',
  'entry.c',
  'error.c',
  'fraction.c',
  'history.c',
  'kinds.c',
  'record.c',
  'state.c',
  'text.c',
  'value.c',
)
