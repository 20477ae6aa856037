core_tests += ['charts/charts']
