core_tests += ['model/values']
