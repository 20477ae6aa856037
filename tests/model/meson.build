core_tests += ['model/key-index', 'model/values']
