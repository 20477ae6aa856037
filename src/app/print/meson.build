app_sources += files(
  'print-window.c',
  'printer.c',
  'worker.c',
)
