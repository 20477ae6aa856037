core_tests += ['lookup/search']
