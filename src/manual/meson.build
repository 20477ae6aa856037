# Generated code is built apart, without the strict warnings.
pages_library = static_library('adjutant-pages', manual_resources, dependencies: gio_dep)

manual_library = static_library('adjutant-manual', 'manual.c', 'page.c', 'search.c', manual_resources[1],
  c_args: strict_args,
  include_directories: includes,
  link_with: pages_library,
  dependencies: [gio_dep, md4c_dep],
)
manual_dep = declare_dependency(link_with: manual_library, include_directories: includes, dependencies: gio_dep)
