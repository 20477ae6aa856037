app_sources = files()

if import('fs').exists('order/meson.build')
  subdir('order')
endif

# Generated code is built apart, without the strict warnings.
ui_library = static_library('adjutant-ui', ui_resources, dependencies: gio_dep)

app_deps = [core_dep, gtk_dep, adwaita_dep]
app_library = static_library('adjutant-app', app_sources, ui_resources[1],
  c_args: strict_args,
  link_whole: ui_library,
  dependencies: app_deps,
)
app_dep = declare_dependency(link_whole: app_library, dependencies: app_deps)
