core_tests += ['charts/book-parts']
core_tests += ['charts/charts']
core_tests += ['charts/reshape']
