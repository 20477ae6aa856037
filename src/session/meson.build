session_sources = files(
  'army/needs.c',
  'charts/clauses.c',
  'charts/places.c',
  'charts/spots.c',
  'list-store.c',
  'order/answer.c',
  'order/blank.c',
  'order/chances.c',
  'order/keying.c',
  'order/line.c',
  'order/mend.c',
  'order/pending.c',
  'order/preview.c',
  'order/question.c',
  'order/recall.c',
  'order/result.c',
  'order/typing.c',
  'order/working.c',
  'recent-games.c',
  'remembered.c',
  'supply-model.c',
)

# All that a front end shows, as plain data. Like the core, it is not given GTK's headers.
session_library = static_library('adjutant-session', session_sources,
  c_args: strict_args,
  c_pch: '../../build-aux/pch/core-pch.h',
  dependencies: core_dep,
)
session_dep = declare_dependency(link_with: session_library, dependencies: core_dep)
