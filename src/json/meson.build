json_sources = files(
  'files.c',
  'json.c',
  'lookup.c',
  'ruling.c',
  'state.c',
  'summary.c',
  'tally.c',
  'value.c',
)

json_library = static_library('adjutant-json', json_sources,
  c_args: strict_args,
  dependencies: [session_dep, jansson_dep],
)
json_dep = declare_dependency(link_with: json_library, dependencies: [session_dep, jansson_dep])
