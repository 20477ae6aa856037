app_sources = files(
  'after-actions.c',
  'application.c',
  'badges.c',
  'dialogs.c',
  'direct-order.c',
  'disposal.c',
  'due-view.c',
  'easel.c',
  'field-row.c',
  'game-view.c',
  'give-again.c',
  'launch.c',
  'list-store.c',
  'log-model.c',
  'log-page.c',
  'log-row.c',
  'mend-offer.c',
  'new-game-page.c',
  'notes-view.c',
  'objectives-view.c',
  'opening.c',
  'outcome-view.c',
  'ranks-view.c',
  'reference.c',
  'rescue.c',
  'results-view.c',
  'roster-layout.c',
  'roster-model.c',
  'roster-row.c',
  'roster-view.c',
  'rules-window.c',
  'sequel-window.c',
    'shares.c',
  'shelf.c',

  'shortcuts.c',
  'stands.c',
  'start-page.c',
  'strength-plot.c',
  'supply-column.c',
  'supply-model.c',
  'supply-page.c',
  'supply-row.c',
  'switch-list.c',
  'table-page.c',
  'tally-tree.c',
  'tally-view.c',
  'tally-window.c',
  'track-view.c',
  'trickle.c',
  'unit-card.c',
  'who-window.c',
  'widgets.c',
  'window.c',
)

subdir('army')
subdir('charts')
subdir('fit')
subdir('help')
subdir('import')
subdir('lookup')
subdir('order')
subdir('players')
subdir('print')
subdir('what-if')
subdir('stand-ins')

# Generated code is built apart, without the strict warnings.
ui_library = static_library('adjutant-ui', ui_resources, dependencies: gio_dep)

app_deps = [report_dep, manual_dep, gtk_dep, adwaita_dep]
app_library = static_library('adjutant-app', app_sources, ui_resources[1],
    c_args: strict_args,
  c_pch: '../../build-aux/pch/app-pch.h',
  link_whole: ui_library,
  dependencies: app_deps,
)
app_dep = declare_dependency(link_whole: app_library, dependencies: app_deps)


adjutant = executable('adjutant', 'main.c', c_args: strict_args, dependencies: app_dep, install: true)
