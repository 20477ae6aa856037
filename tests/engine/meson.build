core_tests += ['engine/grid', 'engine/order']
