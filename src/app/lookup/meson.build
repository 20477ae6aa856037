app_sources += files(
  'findings-view.c',
  'lookup-page.c',
  'lookup-screen.c',
  'remembered.c',
  'range-chart.c',
  'search-view.c',
)
