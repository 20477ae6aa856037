report_deps = [session_dep, pango_dep, cairo_pdf_dep]
report_library = static_library('adjutant-report',
  'battle.c',
  'block.c',
  'chart-table.c',
  'commands.c',
  'document.c',
  'flow.c',
  'labels.c',
  'pdf.c',
  'plot.c',
  'reference.c',
  'report.c',
  'roster.c',
  'strength.c',
  c_args: strict_args,
  dependencies: report_deps,
)
report_dep = declare_dependency(link_with: report_library, dependencies: report_deps)
