core_tests += ['engine/cases', 'engine/grid', 'engine/order']
