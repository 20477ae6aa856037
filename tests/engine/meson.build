core_tests += ['engine/order']
