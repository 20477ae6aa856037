core_sources += files(
  'build.c',
  'charts-xml.c',
  'charts.c',
  'finish.c',
  'spelling.c',
  'tags.c',
  'tailor.c',
  'xml.c',
)
