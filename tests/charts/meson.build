core_tests += ['charts/charts']
core_tests += ['charts/reshape']
